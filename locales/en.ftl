# A new language is a copy of this file, named for Discord's tag for it.
# Messages are plain text. Outside a selector, BOLD(…), CODE(…), OPTION("name") and COMMAND("name", option: "value") mark a piece.
# It can also translate what the rule files name, by the English name: `name-full-house = Full`.
# It can name commands and options too: `name-cmd-solve = resolver`, `name-opt-numbers = números`.
# The next line lists, in lower case, any other tags that it serves.
# Also for:

language-name = English

## Small words

list-comma = {", "}
list-end = { $others } and { $last }
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
whole-hours = { $hours } h
in-time = in { $time }
you = You
points = { $points } { $points ->
        [1] point
       *[other] points
    }
labelled = { $label }: { $text }
page-of = Page { $page } of { $pages }

## Commands, as Discord and --help describe them

cmd-24 = Solve some numbers, check an answer, or start a quick race
cmd-solve = List every solution of some numbers
cmd-deal = Deal hands from one shuffled deck and see who wins
cmd-hand = Name a hand and see how strong it is
cmd-compare = Settle who wins between two to ten hands
cmd-odds = Win, tie and equity for hands or ranges
cmd-range = Draw a range, and see what it holds on a board
cmd-replay = Replay a hand history, with each player's equity by street
cmd-challenge = Start a game of 24 for this channel or the whole server
cmd-answer = Answer the open puzzle
cmd-hint = Get a private hint, for half your points
cmd-skip = Skip this puzzle, or vote to
cmd-stop = Stop this game, or vote to
cmd-daily = Play today's puzzle, timed from your first look
cmd-practice = Solve puzzle after puzzle, in private
cmd-duel = Challenge someone to the best of five, for a rating
cmd-leaderboard = See this server's best players
cmd-stats = See a player's wins, times, streak and rating
cmd-results = See everyone's place in the last game that a host ran
cmd-season = Run a season with its own board and a champion
cmd-season-start = Start a season, with everyone at zero
cmd-season-show = See the running season and past champions
cmd-season-end = End the season now and crown its champion
cmd-moderate = Keep the boards fair, as a host
cmd-moderate-adjust = Add points to a player, or take some away
cmd-moderate-void = Take a player off every board
cmd-moderate-ban = Keep a player out of ranked games
cmd-moderate-unban = Let a banned player play again
cmd-moderate-log = See who moderated whom, and when
cmd-moderate-export = Get a whole board as a spreadsheet
cmd-settings = Set Suanpai up for this server
cmd-settings-show = Show the settings
cmd-settings-language = Choose the language of games' public messages
cmd-settings-timezone = Choose when days, weeks and months begin
cmd-settings-rules = Choose the default rules for card hands
cmd-settings-big-two = Set how this server plays Big Two; give nothing to clear it
cmd-settings-variant = Choose the usual variant of 24, for games and the daily
cmd-settings-channels = Add or remove a channel for games; give none to allow all
cmd-settings-daily = Choose the channel for daily recaps; give none to turn them off
cmd-settings-event = Hold a weekly event, or change it; give nothing to turn it off
cmd-settings-host-role = Choose a role that may run server games; give none to clear it
cmd-settings-cap = Limit the board points that a player gets in a day from games that members start
cmd-settings-teams = Add a role as a team, or remove it
cmd-settings-reset = Put every setting back to its default
cmd-privacy = See or delete what is stored about you
cmd-privacy-export = Get everything stored about you, as a file
cmd-privacy-delete = Delete everything stored about you
cmd-help = Learn the commands by example, or look up the rules
menu-solve = Solve or rank this

opt-numbers = Two to six numbers or cards, such as 3 3 8 8. Leave out to start a race
opt-solve-numbers = Two to six numbers or cards, such as 3 3 8 8
opt-target = The value to make (default: 24, or the variant's own)
opt-variant = Which rules of 24 to play by
opt-answer = An answer to check, such as 8/(3-8/3)
opt-private = Show the reply only to you
opt-players = How many hands (default 2; in Big Two, 4)
opt-game = What to deal (default: what the rules deal)
opt-rules = The rules to use
opt-topic = A rule set or a variant of 24 to explain
opt-suits = The order of suits, such as ♠ > ♥ > ♦ > ♣
opt-runs = Which straights with a two count, and where they stand
opt-flushes = Whether a flush is a play
opt-triples = Whether three of a kind is a play by itself
opt-seed = Deal the same cards whenever this number is given
opt-hand-cards = The cards, such as As Ks Qs Js 10s
opt-board = The shared cards, such as 2c 7d 9h
opt-compare-hands = The hands, such as AsKs vs QhQd, or flush vs straight
opt-odds-hands = Hands or ranges, such as AsKs vs QQ+,AKo
opt-dead = Cards known to be out of play
opt-pot = The pot, with the bet that the first hand faces
opt-call = What it costs the first hand to call
opt-range = One range, such as 15% or QQ+,AKs:0.5
opt-text = A pasted hand history. At the terminal, its file, or - for standard input
opt-file = A file of hand histories, of up to 100 KB
opt-hand = Which hand of several to show
opt-mode = The kind of game (default: a race)
opt-difficulty = How hard the puzzles are (default: any that can be solved)
opt-rounds = How many puzzles; in a knockout, for each match (default 3)
opt-puzzles = A host's own puzzles, such as 3 3 8 8; 1 5 5 5
opt-starts = A later start on the server's clock, such as 18:30 or sat 6pm
opt-scheduled = List the games that are yet to begin, to cancel one
opt-signup = Seconds in which to join a knockout (default 300)
opt-seconds = Seconds for each round: 10 to 600, or up to 7 days for a server game
opt-cards = How many numbers in a puzzle (default: 4, or the variant's own)
opt-expression = Your answer, such as 8/(3-8/3)
opt-opponent = Whom to challenge
opt-period = Which stretch of time (default: all time)
opt-leaderboard-board = Which ranking (default: points)
opt-user = Whose statistics (default: yours)
opt-language = The language
opt-zone = A city or a time zone, such as Taipei or UTC+8
opt-channel = The channel
opt-role = The role
opt-day = The day that it starts (default Saturday)
opt-hour = The hour that it starts, in the server's time zone (default 12)
opt-hours = How many hours it lasts, up to the whole week (default 24)
opt-clear = Take the difficulty or the role off the event
opt-points = The most points in a day, or 0 for no cap (default 100)
opt-season-start-name = What it is called
opt-days = How many days it lasts (default 30)
opt-season-start-role = A role for its champion. Suanpai needs Manage Roles for that
opt-repeat = Start another like it whenever it ends
opt-moderate-adjust-user = The player
opt-moderate-adjust-points = The points to add, or with a minus to take away
opt-moderate-void-user = The player
opt-moderate-ban-user = The player
opt-moderate-unban-user = The player
opt-moderate-export-board = Which ranking (default: points)
opt-csv = Print the results as a spreadsheet
opt-settings-event-role = A role to ping when it starts. Anyone must be allowed to mention it

choice-game-five = Five cards
choice-game-holdem = Hold'em
choice-game-omaha = Omaha
choice-game-thirteen = Thirteen cards
choice-runs-hong-kong = A2345 highest, then 23456
choice-runs-taiwan = 23456 highest, A2345 lowest
choice-runs-two-to-six = 23456 highest, then A2345
choice-runs-poker = A2345 lowest, then 23456
choice-runs-jack-to-two = JQKA2 highest, and no other with a 2
choice-runs-no-twos = No straight has a 2
choice-flushes-yes = Flushes count
choice-flushes-no = No flushes
choice-triples-yes = Bare triples count
choice-triples-no = No bare triples
choice-mode-race = Race
choice-mode-all = Find them all
choice-mode-server = Server puzzle
choice-mode-knockout = Knockout
choice-mode-daily = Daily 24
choice-mode-duel = Duel
choice-mode-practice = Practice
choice-difficulty-easy = Easy
choice-difficulty-medium = Medium
choice-difficulty-hard = Hard
choice-difficulty-expert = Expert
choice-difficulty-wild = Wild: may have no solution
choice-period-day = Today
choice-period-week = This week
choice-period-month = This month
choice-period-all = All time
choice-period-season = Season
choice-period-last-week = Last week
choice-period-last-month = Last month
choice-period-last-season = Last season
choice-board-points = Points
choice-board-daily = Daily puzzles
choice-board-duels = Duels
choice-board-teams = Teams
choice-language-auto = The server's language in Discord
choice-day-monday = Monday
choice-day-tuesday = Tuesday
choice-day-wednesday = Wednesday
choice-day-thursday = Thursday
choice-day-friday = Friday
choice-day-saturday = Saturday
choice-day-sunday = Sunday
choice-clear-difficulty = Difficulty
choice-clear-role = Role

help-24-title = The 24 game
help-24 =
    Make 24 with + − × ÷, each number once.
    { COMMAND("24") } starts a quick race
    { COMMAND("answer", expression: "8/(3-8/3)") } answers it
    { COMMAND("solve", numbers: "3 3 8 8") } lists every solution
    { COMMAND("challenge") } starts a longer game
    { COMMAND("daily") } · { COMMAND("practice") } · { COMMAND("duel") }
    { COMMAND("hint") } · { COMMAND("skip") } · { COMMAND("stop") }
    { COMMAND("leaderboard") } · { COMMAND("stats") }
    Add { OPTION("variant") } for powers, Make 10, Countdown and more.
help-hands-title = Card hands
help-hands =
    { COMMAND("deal", players: "4") } deals four hands
    { COMMAND("hand", cards: "AsKsQsJs10s") } names a hand
    { COMMAND("compare", hands: "33344 vs 22255") } picks the winner
    { COMMAND("odds", hands: "AsKs vs QQ+") } gives the chances
    { COMMAND("range", range: "15%") } draws a range
    { COMMAND("replay") } replays a hand history
    Add { OPTION("board") } for shared cards, and { OPTION("rules") } for Omaha, short deck or Big Two.
help-topics = { COMMAND("help", topic: "poker") } shows a game's rules.
help-locks = { COMMAND("solve") } will not solve a puzzle that is being played. That is a courtesy: other solvers exist.
help-hosts = Hosts run contests with { COMMAND("challenge") }, { COMMAND("results") }, { COMMAND("season start") } and { COMMAND("moderate log") }.
help-more = { COMMAND("settings show") } is for managers. { COMMAND("privacy export") } and { COMMAND("privacy delete") } are for your data.
chat-welcome = { BOLD("Suanpai 算牌") } · Try { COMMAND("24") }, { COMMAND("deal") } or { COMMAND("help") }. A bare expression answers the open puzzle, and { CODE("/quit") } leaves.

## Buttons

button-answer = Answer
button-keypad = Keypad
button-undo = Undo
button-clear = Clear
button-submit = Submit as nearest
button-next-puzzle = Next puzzle
button-hint = Hint
button-skip = Skip
button-no-solution = No solution
button-accept = Accept
button-decline = Decline
button-rematch = Rematch
button-join = Join
button-withdraw = Withdraw
button-my-match = My match
button-all-matches = All matches
button-results = Results
button-players = Players
button-puzzles = Puzzles
button-earlier-game = Earlier game
button-board = Leaderboard
button-cancel = Cancel
button-end-season = End the season
button-void = Void their results
button-play-again = Play again
button-deal-again = Deal again
button-odds = Show odds
button-order = Show the whole order
button-ask-under = Ask under { $rules }
button-share = Share to channel
button-daily = Play today's
button-previous = Previous
button-next = Next
button-delete = Delete my data
button-confirm-stop = Stop the game
button-confirm-skip = Skip the puzzle
button-reset = Reset settings
button-invite = Add Suanpai to this server
form-label = Your answer
keypad-help = Tap a number, an operator, a number.

## Solutions and answers

solution-count = { $count } { $count ->
        [1] solution
       *[other] solutions
    } · { $level }
more-solutions = There are more; these are the easiest { $listed }.
rpn-label = After each is its RPN (reverse Polish).
private-daily = This is private, as it would spoil today's daily.
no-solution-nearest = No solution. The nearest is:
no-solution-words = no solution, none, impossible, unsolvable
has-solution = There is a solution.
glued = { $number } joins two numbers into one, which is not allowed.
extra-number = { $number } is not one of the puzzle's numbers.
reused-number = { $number } is used more often than you have it.
missing-numbers = That leaves out { $numbers }. Use every number.
division-by-zero = That divides by zero.
wrong-value = That makes { $value }, not { $target }.
false-step = One step is wrong: { $expression } is { $value }.
unused-result = You made { $value }, but no later step uses it.
only-operators = Only { $operators } are allowed.
no-powers = Only { $operators } are allowed here.
no-floor-division = { CODE("//") } is not allowed. Use { CODE("/") }, which keeps fractions.
no-factorials = Only { $operators } are allowed: no factorials.
inexact-division = { $left } ÷ { $right } is not a whole number, and this variant has no fractions.
fractional-exponent = An exponent must be a whole number, and { $value } is not.
inexact-root = { $value } has no exact square root.
no-such-factorial = Only whole numbers from 0 have a factorial, and { $value } is not one.
zero-to-the-zero = 0 ^ 0 has no value.
value-too-large = A value on the way is too large: numerators and denominators go up to 1,000,000.
variant-allows = The variant “{ $variant }” allows that: { $command }
variant-solves = The variant “{ $variant }” has one: { $command }
variant-deals = A hand is { $count } numbers, drawn from { $deck }.
variant-play = { $command } starts a race.
no-decimals = A decimal can only be the exact result of an earlier step.
two-readings = That can be read two ways. Add brackets, or a ×.
unclear-division = 除 can be read either way round. Write 除以 or ÷.
number-expected = A number is missing at character { $at }.
operator-expected = An operator is missing at character { $at }.
unmatched-bracket = The bracket at character { $at } has no partner.
too-deep = Brackets may be { $depth } deep at most.
too-large = The value at character { $at } is too large to work with.

## Hands

rank-one = { $name ->
        [r2] two
        [r3] three
        [r4] four
        [r5] five
        [r6] six
        [r7] seven
        [r8] eight
        [r9] nine
        [rT] ten
        [rJ] jack
        [rQ] queen
        [rK] king
       *[rA] ace
    }
rank-many = { rank-one }{ $name ->
        [r6] es
       *[other] s
    }
described-over = { $category }, { $first } over { $second }
described-and = { $category }, { $first } and { $second }
described-set = { $name ->
        [pair] { $category } of { $first }
       *[other] { $category }, { $first }
    }
described-high = { $name ->
        [high_card] { $category }, { $first }
       *[other] { $category }, { $first } high
    }
unplayable = Not a playable hand
board = Board: { $cards }
best-five = Plays { $cards }
best-low = Low: { $cards }
no-low = No low
high-and-low = High: hand { $high } · Low: hand { $low }
rules-used = Rules: { $rules }
rules-used-with-house = Rules: { $rules }, as this server plays it
read-as-mixed-suits = No suits given, so read as mixed suits
separate-decks = Cards repeat, so read as separate decks
beats-hands = Beats { BOLD($share) } of { $size }-card hands
beats-holdings = Beats { BOLD($share) } of possible opponents
unbeatable = { BOLD("Nothing beats it") }
beaten-only-by = Only these beat it: { $categories }
rank-of = Rank { $rank } of { $ranks }
hand-wins = Hand { $hands } wins
hands-tie = Hands { $hands } tie
hand-leads = Hand { $hands } is ahead
hands-level = Hands { $hands } are level
no-winner = No winner
by-unopposed = { $others ->
        [1] The other hand is not playable.
       *[other] No other hand is playable.
    }
by-category = { $winner } beats { $other }.
by-bomb = { $winner } beats { $other }, as it does any lower play.
by-nothing = { $category } against { $same }, and nothing breaks the tie.
by-set = { $category } against { $same }: { $winner } beat { $other }.
by-card = { $category } against { $same }: the { $winner } beats the { $other }.
by-kicker = { $category } against { $same }: the { $winner } kicker beats the { $other }.
by-suit = { $category } against { $same }: { $winner } beats { $other }, as suits go { $order }.
by-run = { $category } against { $same }: runs go { $order }.
by-none-playable = None of these is a playable hand.
by-different-sizes = Hands { $hands } have different numbers of cards, so they do not compare.
by-different-categories = Only plays of one kind compare, and hands { $hands } differ.
usual-big-two = bigtwo-hk
seat = Hand { $hand }
plays = { $plays } { $plays ->
        [1] play
       *[other] plays
    }
no-split = It cannot be played out
plays-first = Hand { $hand } leads, holding the { $card }
plays-alt = The cards, grouped into their plays
rules-lack = { $rules } has no { $category }.
needs-more = { $category } needs { $more ->
        [1] one more card
       *[other] { $more } more cards
    }.
run-not-allowed = That is no straight here. They go { $order }.
no-such-size = A play has { $sizes } cards.
category-wins = { $category } wins
category-place = number { $place } of { $count }
cards-decide = They are the same kind of hand, so the cards decide.
order-of-ranks = { BOLD("Ranks:") } { $order }
order-of-suits = { BOLD("Suits:") } { $order }
suits-equal = { BOLD("Suits:") } all equal
order-of-runs = { BOLD("Runs:") } { $order }
compares-by-size = Only plays with as many cards compare.
compares-by-category = Only plays of one kind compare.
bombs = These beat any lower play: { $categories }.
own-cards-play = Exactly { $own } of a player's own cards play.
low-half = Half the pot goes to the best low: { $low }.

odds-title = Odds
dead-cards = Dead: { $cards }
range = { $range } ({ $count } combinations)
random-hand = A random hand
chances = { $bar } { BOLD($equity) } · win { $win } · tie { $tie }
outs-to-lead = Outs ({ $count }): { $cards }
outs-to-tie = To tie ({ $count }): { $cards }
odds-exact = Exact
odds-sampled = Sampled, ±{ $margin }
halves = From the high { $high } · from the low { $low }
pot-odds = Calling { $call } into { $pot } needs { BOLD($needed) } equity. { $verdict }
call-is-good = Hand 1 has enough.
call-is-bad = Hand 1 has too little.
call-is-close = Hand 1 has just about that.
range-read-as = Read as { $range }
range-size = { $count } { $count ->
        [1] combination
       *[other] combinations
    } · { $share } of all hands
range-made = { BOLD("As players say:") } { $list }
range-draws = { BOLD("Draws:") } { $list }
grid-alt = The grid of starting hands: { $size }
nickname-nut-flush = Nut flush
nickname-broadway = Broadway
nickname-wheel = The wheel
nickname-set = Set
nickname-trips = Trips
nickname-top-two-pair = Top two pair
nickname-top-and-bottom-pair = Top and bottom pair
nickname-bottom-two-pair = Bottom two pair
nickname-overpair = Overpair
nickname-top-pair = Top pair
nickname-middle-pocket-pair = Middling pocket pair
nickname-second-pair = Second pair
nickname-third-pair = Third pair
nickname-fourth-pair = Fourth pair
nickname-bottom-pair = Bottom pair
nickname-underpair = Underpair
nickname-overcards = Overcards
draw-flush-draw = Flush draw
draw-backdoor-flush-draw = Backdoor flush draw
draw-open-ended = Open-ended straight draw
draw-gutshot = Gutshot
history-title = Replay a hand
history-label = Paste the hand history
hand-of = Hand { $hand } of { $hands }. { CODE("--hand") } chooses another.
street-preflop = pre-flop
street-flop = flop
street-turn = turn
street-river = river
equity-by-street = Equity: { $streets }
replay-best = { $players } has the best hand: { $hand }
replay-tie = { $players } tie: { $hand }
replay-alone = { $players }: { $hand }
replay-low = Best low: { $players }, with { $cards }
ended-before-flop = The hand ended before the flop
replay-folded = This player folded, and nobody else's cards are known.
replay-unknown = Players still in whose cards are unknown: { $players }
replay-first-board = It was run more than once. The equities are for the first board.

## Games

round-of = { $round } of { $rounds }
operators-basic = + − × ÷
operators-listed = { $signs }
task = Make { $target } with { $operators }, each number once.
task-with-leftovers = Make { $target } with { $operators }, each number once at most.
rule-exact-division = Every division must be exact.
rule-closest = If nobody is exact, the nearest within { $within } wins half the points when time is up.
task-all = There are { BOLD($count) } different ways. Each scores for its first finder.
ways = There are { BOLD($count) } different ways.
task-server = Use { COMMAND("answer") } from any channel. Answers stay private.
task-list = Use { COMMAND("answer") } from any channel, in any order. Answers stay private. A numbered button opens that puzzle.
each-target = each target
server-puzzles = Server puzzles
ends = ⏳ Ends { $when }
how-to-stop = { COMMAND("stop") } ends the game.
next-puzzle-in = The next puzzle comes in { $seconds } seconds.
puzzle-alt = The numbers { $numbers }. Make { $target }.
puzzle-list-alt = The puzzles that are listed above.
podium-alt = A podium with the points of the first three
invitation = ⚔️ { $challenger } challenges { $opponent } to the best of { $rounds }.
duel-accepted =
    ⚔️ { $opponent } accepts. Get ready, { $challenger }!
    ⏳ The first puzzle comes { $when }
hint-operation = 💡 The last step is to { $op ->
        [power] raise to a power
       *[other] { $op }
    } ({ $symbol }).
hint-finish = 💡 { BOLD($shape) }, so make { $value } first.
hint-side = 💡 { BOLD($shape) }, so make { $other } from the rest.
hint-cost = This puzzle is now worth { points } to you.
round-won = 🏆 { $player } won in { $time } (+{ $points })
round-won-by-nearest = 📏 { $player } came nearest (+{ $points })
near-noted = 📏 { $value } is { $away } away. It counts unless somebody comes nearer, and you can keep trying.
near-no-better = 📏 { $value } is { $away } away, which is no nearer than your best. That one still counts.
solved-alone = ✅ Solved in { $time }
solved-privately =
    ✅ Right, in { $time } (+{ $points })
    You are solver number { $place }.
found = ✅ { $player } found way { $found } of { $count } (+{ $points })
capped = The day's cap of { $cap } points is reached, so more count only in this game.
repeat = { $player } already found that, as { $expression }.
false-claim = There is a solution, so you are out of this round.
voted = Your vote counts: { $votes } of the { $needed } needed.
confirm-stop = This ends the game for everyone and shows its solutions. It cannot be undone.
confirm-skip = This closes { $numbers } for everyone and shows its solution. It cannot be undone.
confirm-replace = This closes { $numbers } for everyone and shows its solution. Another puzzle takes its place, and matches that have solved it keep that round. It cannot be undone.
round-replaced = ⏭️ Skipped, and replaced.
no-spare-puzzle = This knockout has used up its spare puzzles, so this one cannot be skipped. { COMMAND("stop") } ends it.
one-solution = One way: { $equation }
had-no-solution = There is no solution.
hand-has-none = { BOLD($numbers) } has no solution.
round-timed-out = ⏰ Time is up.
round-skipped = ⏭️ Skipped.
round-over = Not solved.
round-misjudged = ❌ It did have a solution.
all-result = Solutions found: { BOLD($found) } of { $count }
solved-by = { $solved ->
        [0] Nobody solved it.
        [1] Solved by 1 player.
       *[other] Solved by { $solved } players.
    }
other-solutions = { $count ->
        [1] Another way
       *[other] { $count } other ways
    }: { $solutions }
ended-idle = Nobody tried the last two rounds, so the game has stopped.
ended-stopped = The game was stopped.
ended-too-few = Fewer than two signed up, so the knockout is off.
ended-gave-way = The game has stopped, as a host's game begins here now.
ended-forfeit = The duel was forfeited.
ended-declined = The duel is off.
ended-unanswered = The challenge was not taken up.
duel-won = { $player } wins the duel
duel-drawn = The duel is a draw
duel-unrated = Unrated: this pair has had its three rated duels today.
practice-over = Practice is over, with { $solved } solved.
new-best = That is your best time.
best-time = Your best is { $time }.
standings = Final standings
standing = { $player } · { $points } · { $solves } solved in { $time }
standing-unsolved = { $player } · { $points }
more-players = And { $count } more.
daily-result = { BOLD($time) } · place { $place } so far · 🔥 { $streak }-day streak
daily-next = The next one comes { $when }.

## Boards and settings

row-points = { $points } · { $wins } won
row-daily = { $solved } solved · { $time } on average
row-duels = { $rating } · { $wins } won
row-team = { $points } · { $players } { $players ->
        [1] player
       *[other] players
    }
teams-empty = No team has scored yet. { COMMAND("settings teams") } makes a role a team.
board-empty = Nobody is here yet. { COMMAND("24") } starts a race.
your-place = Your place: { $row }
stats-empty = No ranked puzzles solved yet.
stats-points = 💎 { BOLD($points) } · place { $place } · rounds won: { $wins }
stats-times = Solved: { $solves } · ⚡ best { $best } · ≈ median { $median }
stats-level = { $level }: best { $best } · median { $median }
stats-alt = A card with the player's points, wins and times
stats-dailies = Dailies: { $solved } · 🔥 streak { $streak } (best { $best })
stats-duels = Duel rating: { BOLD($rating) } · won: { $wins }

settings-title = Settings
settings =
    { BOLD("Language:") } { $language }
    { BOLD("Time zone:") } { $zone }
    { BOLD("Rules:") } { $rules }
    { BOLD("Big Two house rules:") } { $house }
    { BOLD("Variant of 24:") } { $variant }
    { BOLD("Games in:") } { $channels }
    { BOLD("Daily recap:") } { $daily }
    { BOLD("Weekly event:") } { $event }
    { BOLD("Host role:") } { $host }
    { BOLD("Teams:") } { $teams }
    { BOLD("Daily cap:") } { $cap }
settings-anywhere = Any channel
settings-off = None
settings-event =
    { $channel }
    { "　" }{ $day } at { $hour }, for { $time }
    { "　" }{ $puzzles }
    { "　" }Next { $next }
event-puzzles = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
private-here = Replies are private here, and public in { $channels }.
confirm-reset = This puts every setting back to its default. It cannot be undone.
channel-for-games = Games of 24 can be played here. { COMMAND("24") } starts one.
channel-for-recaps = The results of each day's { COMMAND("daily") } will be posted here.
channel-for-events = The weekly 24 event will be held here.

privacy-exported = This is everything that is stored about you.
privacy-confirm = This deletes your name, points, times, streaks and ratings in every server. You forfeit any duel or puzzle that you have begun. It cannot be undone.
privacy-deleted = Everything about you has been deleted.

## Contests

knockout-rules = Players are paired by rating. A match is the best of { $rounds }, with { $time } for each puzzle, and the faster of the two takes it.
signup-ends = ⏳ Sign-up ends { $when }
joined = ✅ You are in. Signed up so far: { $players }.
withdrawn = You have withdrawn.
stage-name = { $players ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $players }
    }
stage-begins = ⏳ The first puzzle comes { $when }
players-through = { $players } players are in.
match-pair = { $first } vs { $second }
match-bye = { $player } has a bye
task-knockout = Answers stay private. Be quicker than your opponent.
round-taken = ✅ Right, in { $time } (+{ $points }). The round is yours.
knockout-won = 🏆 { $player } is the champion
you-are-champion = 🏆 You are the champion.
already-through = You are through to the next stage.
knocked-out = You are out of this knockout.
bracket-alt = The bracket, with each player shown by their seed
game-coming = 📅 { $mode } in { $channel }, { $when }
on-servers-clock = That is { $time } ({ $zone }).
knockout-coming =
    📅 Knockout in { $channel }
    Sign-up opens { $signup }
    Play begins { $play }
signup-on-servers-clock = Sign-up opens at { $time } ({ $zone }).
game-missed =
    ⚠️ { $mode } cancelled
    It was due { $when }, but Suanpai was offline. Set it again with { COMMAND("challenge") }.
game-begun = ✅ The game has begun.
puzzles-kept-secret = This reply is private, so that nobody sees your puzzles before their round.
only-scheduled = These games are waiting for their time.
game-cancelled = The game has been cancelled.
results-title = { $mode } · { $date } · { $players } { $players ->
        [1] player
       *[other] players
    }
puzzle-figures = { $solved } solved it · median { $median }
puzzle-in-play = Puzzle { $number } is hidden, as another game has it.
commonest = Commonest ({ $count }): { $solution }
too-quick = ⚠️ marks a solve in under { $time }, which is too quick for a person. Players with one: { $players }. Only hosts see this.
column-place = Place
column-name = Name
column-user = Discord user
column-team = Team
column-players = Players
column-points = Points
column-wins = Wins
column-solved = Solved
column-seconds = Seconds
column-rating = Rating
column-gain = Rating gained
column-too-quick = Too quick
season-title = 🏁 { $season }
season-started = The season has begun, with everyone at zero. Every ranked game counts.
season-role = Its champion gets { $role }.
season-repeats = A new one begins every { $days ->
        [1] day
       *[other] { $days } days
    }.
season-over = 🏁 { $season } is over
season-won = 🏆 Champion: { $champions }
role-not-given = ⚠️ { $role } could not be given to { $player }.
role-not-taken = ⚠️ { $role } could not be taken from { $player }.
role-trouble-powerful = It can now moderate or manage, which no prize may. Turn those permissions off, then give it by hand.
role-trouble-forbidden = Please do it by hand. For next time, give Suanpai Manage Roles in Server Settings → Roles, and drag its role above this one.
role-trouble-two-factor = Please do it by hand. This server requires 2FA for moderation, so whoever runs Suanpai must turn it on for their Discord account.
role-trouble-gone = The role has been deleted, or the player has left the server. A new role needs a new { COMMAND("season start") }.
role-trouble-unanswered = Discord did not take the change. Please do it by hand.
season-next = { $season } has begun, and ends { $when }.
no-champion = No champion
past-champions = Past champions
confirm-season-end = This ends { $season } now and crowns its champion, and no season follows it. It cannot be undone.
season-ended = ✅ { $season } has ended.
confirm-void = This takes { $player } off every board and out of all results here, with their times, streak, rating and titles. It cannot be undone.
logged-adjust = { $host } changed the points of { $player } by { $points }
logged-void = { $host } voided the results of { $player }
logged-ban = { $host } banned { $player }
logged-unban = { $host } lifted the ban on { $player }
ban-explained = Their answers no longer count here. Their points stay, unless you use { COMMAND("moderate void") }.
log-title = Moderation log
log-empty = Nothing has been logged in the past year.

## Errors

for-example = For example: { $example }
example-solve = { COMMAND("solve", numbers: "3 3 8 8") }
example-deal = { COMMAND("deal", players: "4", game: "holdem") }
example-hand = { COMMAND("hand", cards: "As Ks Qs Js 10s") }
example-compare = { COMMAND("compare", hands: "AsKs vs QhQd", board: "2c7d9h") }
example-categories = { COMMAND("compare", hands: "flush vs straight") }
example-odds = { COMMAND("odds", hands: "AsKs vs QQ+,AKo") }
example-range = { COMMAND("range", range: "QQ+,AKs:0.5", board: "Ah7d2c") }
example-answer = { COMMAND("answer", expression: "8/(3-8/3)") }

unknown-command = There is no command { $name }. { COMMAND("help") } lists them.
unknown-option = This command does not take { $name }.
missing-option = This command needs its { $name }.
bad-value = { $option } cannot be { $value }.
unreadable-option = What Discord sent for { $name } could not be read, so nothing was changed. Please choose it again.
bad-choice = { $option } cannot be { $value }. It can be: { $choices }.
out-of-range = { $option } must be from { $least } to { $most }.
too-long = That is over the limit of { $most } characters.
stray = { $found } at character { $at } does not fit there.
stray-star = { $found } at character { $at } does not fit there. In odds, a whole unknown hand has a star for each card: { CODE("AsAh vs **") }.
look-alike = { $found } at character { $at } is from another alphabet. Type the Latin { $letter }.
not-a-number = { $found } at character { $at } is not a number or a card.
digit-run = What starts at character { $at } could be one number or several cards. Put spaces between the numbers.
ambiguous-run = That has several readings: { $readings }. Put spaces between the numbers.
number-count = A puzzle has { $least } to { $most } numbers, not { $found }.
too-many-for-variant = This variant takes { $most } numbers at most, not { $found }.
target-wanted = This variant has no fixed target, so give a { OPTION("target") }.
number-too-large = Numbers go up to { $most }, and { $found } is more.
missing-suit = The card at character { $at } has no suit. Give every card one, or none.
missing-rank = The suit at character { $at } has no rank.
missing-hand = The { CODE("vs") } at character { $at } needs a hand on each side.
ambiguous-pair = { $found } at character { $at } could mean a pair or "against". Put { CODE("vs") } between the hands.
ambiguous-rank = The digits from character { $at } could be one card or two. Write A, J, Q or K, or add spaces.
duplicate-card = { $card } is there twice.
shared-card = { $card } is in two places, but there is only one deck.
fifth-of-rank = A deck has only four of the rank { $rank }.
not-in-deck = { $rules } is played without the { $card }.
hand-count = There can be 1 to { $most } hands, not { $found }.
too-few-hands = Give two hands or more, with { CODE("vs") } between them.
fits-rules = These cards do fit { $rules }.
bad-suit-order = { $name } is not an order of the four suits. Write it like { CODE("♠ > ♥ > ♦ > ♣") } or { CODE("s > h > d > c") }.
hand-size = { $rules } needs { $wanted } cards here, but hand { $hand } has { $found }.
board-size = A board has 3 to 5 cards, not { $found }.
board-unwanted = { $rules } is played without a board, so it has no odds or shared cards.
board-needed = { $rules } needs a { OPTION("board") } of 3 to 5 cards.
deck-too-small = { $rules } has cards for only { $seats } such hands.
suits-needed = The suits would decide this, so please add them.
suits-wanted = The board and the dead cards need their suits.
game-needs-rules = The { $rules } rules cannot deal { CODE($game) }. Leave out either { OPTION("game") } or { OPTION("rules") }.
bad-range = What starts at character { $at } is neither a hand nor a range, such as { CODE("76s-32s") } or { CODE("15%") }.
bad-weight = The weight at character { $at } is unclear. Give each hand one at most, as in { CODE("AKo:0.5") } or { CODE("AKo:50%") }.
unpaired-weight = The tag at character { $at } has no partner. Write it like { CODE("[50]AKo[/50]") }.
loose-percentage = The percentage at character { $at } could be a weight or the best hands. Type { CODE("AKo:50%") } for a weight, or put a comma or { CODE("vs") } between them.
bad-percentage = The share at character { $at } is over 100%.
percentage-needs-holdem = The share at character { $at } goes by the order of hold'em's hands, which these rules do not have. List the hands.
empty-range = The range from character { $at } has nothing in it.
second-range = This takes one range, but another begins at character { $at }. { COMMAND("odds") } takes several.
call-over-pot = The { OPTION("pot") } includes the bet, so it cannot be less than the { OPTION("call") }.
not-a-history = That is not a hand history. Give one as PokerStars, GGPoker, Winamax, partypoker, 888 or Winning Poker writes it, in English.
history-too-long = A hand history can have { $most } KB at most. Send only the hands that you want.
history-other-game = Only hold'em, short deck and Omaha can be replayed.
history-no-cards = Nobody's cards are known in this hand.
history-bad-cards = { $text } cannot be read as cards.
history-short-deck = This is a short-deck hand, but it has the { $card }.
history-too-many-cards = { $player } has { $found } cards, but this game deals { $most }.
history-too-many-players = The hand has more players than a table seats.
history-cut-short = The board stops at { $found } cards, though the hand went on. Paste all of it.
history-board-conflict = The board has { $one } in one line, but { $other } in another.
history-board-missing = The hand has { $expected } boards, but the text only { $found }. Paste all of it.
history-winner-missing = The winner is missing from the text. Paste the whole hand.
in-hand = Hand { $number }: { $message }
text-and-file = Give either { OPTION("text") } or { OPTION("file") }.
unreadable-file = { $path } cannot be read: { $reason }
not-fetched = The file could not be fetched from Discord. Please attach it again.
unparted-ranges = For a player each, type { $players }. For one range, type { $range }.
hands-only = { $rules } takes whole hands with suits, or { CODE("random") }, but no ranges.
range-blocked = Nothing in range { $hand } can be dealt from the cards that are left.
ranges-impossible = These ranges cannot be dealt together from one deck.
ranges-tangled = These ranges clash too often to work out within the 2-second limit. Try fewer players or wider ranges.
unknown-zone = { $name } is not a time zone. Give a large city or an offset, such as { CODE("Taipei") } or { CODE("UTC+8") }.
too-few-puzzles = { $found ->
        [0] No hand fits that game.
       *[other] That game has too few hands: only { $found }.
    } Try another difficulty or target, or fewer rounds.
too-rare-puzzles = Such hands are too rare to find within the 2-second limit. Try another difficulty or target, or fewer rounds.
wild-needs-one-answer = "Find them all" needs hands that can be solved, so it cannot be wild.
no-game = No puzzle is open here. { COMMAND("24") } starts one.
game-running = A game is already running here. { COMMAND("stop") } ends it.
locked = Those numbers are being played, so no peeking. Use { COMMAND("answer") }.
may-be-locked = Those numbers may be in play, and the database cannot be reached to check. Please try again in a moment.
no-opponent = Pick another person to duel.
opponent-banned = A host has banned that player from ranked games here, so they cannot duel.
daily-unsolved = Solve today's { COMMAND("daily") } first.
already-shared = You have already shared today's result.
server-only = That needs a server that has added Suanpai. { COMMAND("practice") } works anywhere.
discord-only = That works only on Discord.
channel-not-allowed = In this server, games are played in { $channels }.
managers-only = That needs the Manage Server permission.
bot-lacks = Suanpai needs this permission here to run a game: { $permissions }.
permission-view = View Channel
permission-send = Send Messages
permission-threads = Send Messages in Threads
cannot-post = Suanpai cannot post in { $channel }, so nothing was saved. Give it View Channel and Send Messages there.
too-late = Too late: that round is over.
too-late-by = Too late: { $player } got there { $time } before you.
too-late-by-a-hair = So close: { $player } got there a hair before you.
already-solved = You have already solved this one.
already-accepted = The duel has already begun.
already-voted = You have already voted.
not-started = The duel is waiting for the opponent to accept.
paused = The next puzzle is on its way.
not-your-game = You are not a player in this game.
fits-no-puzzle = No open puzzle has just those numbers. Check them against the one that you mean.
which-puzzle = Several puzzles are open. Press { BOLD("No solution") } under the one that you mean.
out-of-round = Your claim of "no solution" ended this round for you.
always-solvable = This puzzle has a solution. Only wild games deal hands that have none.
no-hints-in-wild = Wild games have no hints.
unstoppable = This puzzle cannot be skipped or stopped.
hosts-only = That is for hosts: those with Manage Server or the host role.
banned = A host has banned you from ranked games here. { COMMAND("practice") } still works.
signing-up = The knockout begins when sign-up ends.
signup-over = Sign-up is over.
knockout-full = The knockout is full, with 1,024 players.
signup-unwanted = Only a knockout has a { OPTION("signup") }.
in-puzzle = Puzzle { $number }: { $message }
own-unsolvable = { $puzzle } has no solution.
same-numbers = An earlier puzzle has the same numbers.
too-many-solutions = It has { $solutions } solutions, and this game takes { $most } at most.
too-many-puzzles = That is { $puzzles } puzzles, but the game has room for { $rounds }.
unclear-time = { $name } is not a clear time. Write it like { CODE("18:30") }, { CODE("sat 6pm") }, { CODE("2027-01-09 18:30") } or { CODE("in 10m") }.
not-ahead = The start must be within the next { $days } days, on the server's clock.
schedule-full = { $most } games are waiting already. { COMMAND("stop", scheduled: "true") } can cancel one.
not-scheduled = That game has begun, or was cancelled.
nothing-scheduled = No game is waiting for its time.
no-results = There are no results to show. Those of a host's { COMMAND("challenge") } are kept for 90 days after it ends.
no-season = No season is running. A host can begin one with { COMMAND("season start") }.
season-running = A season is running already. { COMMAND("season end") } ends it.
role-automatic = Nobody can be given { $role }, as Discord or an app assigns it. Make a role for champions.
role-powerful = { $role } can moderate or manage, so it cannot be a prize. Turn these off for it, or choose another: { $permissions }.
role-new-powers = { $role } has a special permission, such as Pin Messages or Bypass Slowmode, so it cannot be a prize. Turn that off for it, or choose another.
role-unmentionable = { $role } cannot be pinged. In Server Settings → Roles, turn on “Allow anyone to @mention this role”, or choose another.
role-makes-hosts = { $role } is the host role, so it cannot be a prize. Choose another.
role-is-prize = { $role } goes to this season's champion, so it cannot be the host role. Choose another.
role-host-cannot = You could not give { $role } yourself. Ask somebody with Manage Roles to start the season.
role-bot-cannot = To give { $role }, Suanpai needs Manage Roles. Turn that on for its role in Server Settings → Roles, then try again.
role-above-host = { $role } is not below your highest role, so you could not give it yourself. Choose a lower one.
role-above-bot = Suanpai can give only roles below its own. In Server Settings → Roles, drag its role above { $role }, then try again.
not-a-player = Bots do not play.
not-banned = That player is not banned.
file-too-large = The spreadsheet is too large for Discord. Whoever runs the bot can get it at the terminal.
discord-silent = Discord did not answer, so nothing was saved. Please try again in a moment.
outdated-button = This button is out of date. Please use the command again.
nothing-to-read = That message has no cards or numbers to read.
partly-read = That message reads as far as { $read }, but has more cards or numbers after it: { $rest }. Type just those that you mean.
message-two-readings = That message could mean { $one } or { $other }. Type the one that you mean.
try-omaha = Four to six own cards are Omaha: set { OPTION("rules") } to { CODE("omaha") }.
bot-not-added = That needs the bot itself in this server, which a manager can add. { COMMAND("practice") } works anywhere.
thread-locked = This thread is locked, so Suanpai cannot post a game here.
thread-private = This thread is private and Suanpai is not in it. Mention Suanpai here to add it, then try again.
puzzle-forfeited = You began this puzzle and then deleted your data, so it is closed to you.
puzzle-looked-up = You looked these numbers up while this puzzle was open, so you cannot score it.
with-error-id = { $message } (Error { $id })
busy = Suanpai is busy just now. Please try again in a moment.
store-failed = The database cannot be reached. Please try again in a moment.
bug = Something went wrong on our side.

## For whoever runs the bot

cmd-suanpai = A Discord bot for the 24 game and for card hands. With no command, it runs the bot
cmd-chat = Play at a prompt, with no token
cmd-setup = Create the bot on Discord and save its token
cmd-invite = Print the link that adds the bot to a server
cmd-doctor = Check the token, the application, the gateway, the database and the rule files
cmd-backup = Write the whole database to a new file, even while the bot runs
cmd-restore = Load a backup into the database, with the bot stopped
cmd-completions = Print a shell's completion script
opt-backup-file = The file to create
opt-restore-file = A file that backup wrote
opt-replace = Overwrite the data that is there
opt-shell = The shell
opt-json = Print one JSON object for each command
opt-lang = The language, such as en, zh-CN or zh-TW
opt-config = Read this config file
opt-server = Read this server's boards
opt-help = Print help
opt-version = Print the version

heading-usage = Usage:{" "}
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-global-options = Global options

setup-steps =
    1. Open https://discord.com/developers/applications and press New Application.
    2. Under Installation, tick User Install too, so that people can use the lookups anywhere.
    3. There too, under Guild Install, add the scope `bot`, so that a server that adds the commands gets the bot with them.
    4. Under Bot, turn on Message Content Intent if you want answers typed in a channel to count.
    5. Under Bot, press Reset Token and copy the token.
setup-prompt = Paste the token (it stays hidden):{" "}
setup-no-token = no token was given, and nothing was changed.
setup-saved = The token belongs to { $bot }, and is saved in { $file }.
setup-env-file = It also replaces the one in { $file }, which comes first in this folder.
setup-variable-wins = { $variable } is set to another token, which comes first. Unset it.
setup-left-to-mend = One thing is left to mend: { $fault }
setup-last-steps =
    6. Invite the bot: { $link }
    7. Start it: suanpai

no-token = there is no DISCORD_TOKEN. Run `suanpai setup` to get one, or `suanpai chat` to play here without.
token-refused = Discord refused the token. Reset it under Bot in the Developer Portal, then run `suanpai setup`.
intent-refused = Discord refused the message-content intent. Check it under Bot in the Developer Portal, then start again.
too-few-shards = Discord keeps refusing a shard, and recommends more than { $shards }: unset SUANPAI_SHARDS or raise its total, then start again.
few-starts-left = only { $starts } of today's connections to the gateway are left, and Discord resets the token when they run out. Stop whatever restarts the bot, and wait a day.
gateway-unreachable = cannot reach the gateway at { $place }: { $reason }. It needs a direct connection, as it does not use HTTPS_PROXY.
commands-refused = Discord refused the commands: { $reason }
discord-unreachable = cannot reach Discord: { $reason }
discord-failed = Discord was reached, but a request failed: { $reason }
discord-rate-limits = Discord asks this address to wait { $time }: { $reason }. A long wait often means that the address is shared with other bots.
gateway-closed = the gateway at { $place } answered, and then closed the connection: { $reason }
cannot-listen = cannot listen on { $place }: { $reason }
cannot-open-database = cannot open the database { $place }: { $reason }
trying-again = { $fault } (trying again in { $seconds } s)
endpoint-url-set = Discord sends commands to a URL, and none to this bot. Clear Interactions Endpoint URL under General Information in the Developer Portal.
code-grant-required = the link cannot add the bot. Turn off Requires OAuth2 Code Grant under Bot in the Developer Portal.
no-guild-install = no server can add the bot. Tick Guild Install under Installation in the Developer Portal.

doctor-ok = ok
doctor-note = note
doctor-fail = FAIL
doctor-subject = { $subject }
doctor-no-config = { $file } (not there, and not needed)
doctor-database = { $database }: { $reason }.
doctor-no-token = not set. Run `suanpai setup`.
doctor-token = belongs to { $bot }
doctor-gateway = { $url }, { $shards } shards recommended, { $starts } starts left today
doctor-clock = agrees with Discord's
doctor-clock-fast = { $seconds } s ahead of Discord's. Games keep to Discord's time, but the log does not. Turn on time synchronisation.
doctor-clock-slow = { $seconds } s behind Discord's. Games keep to Discord's time, but the log does not. Turn on time synchronisation.
doctor-registered = all { $count } are registered
doctor-unregistered = { $count } will be registered when the bot starts
doctor-delivery = commands come over the gateway
doctor-no-bot-scope = Discord's Add App button gives a server the commands without the bot. Add the scope `bot` under Installation, Guild Install, in the Developer Portal.
doctor-no-user-install = people cannot take the lookups with them. Tick User Install under Installation in the Developer Portal.
doctor-intent-on = typed answers are on
doctor-intent-off = typed answers are off. To have them, turn on Message Content Intent under Bot in the Developer Portal.

backup-written = Wrote { $rows } rows of { $database } to { $file }.
backup-restored = Restored { $rows } rows to { $database }.
backup-failed = cannot back up { $database } to { $file }: { $reason }.
restore-failed = cannot restore { $file } to { $database }: { $reason }.
check-database-url = { $fault } Check DATABASE_URL.
file-exists = that file is already there
backup-interrupted = it was interrupted
database-silent = the database does not answer
database-missing = there is no Suanpai database there
database-empty = it holds no data
database-in-use = the database is in use. Stop the bot first
database-newer = the database is from a newer version of Suanpai, and was left untouched
database-has-data = the database already has data; add --replace to overwrite it
disk-full = the disk is full
not-a-backup = the file is not a Suanpai backup
backup-newer = the backup is from a newer version of Suanpai
backup-empty = the backup holds no data
backup-rounded = the backup's ids have been rounded, as jq does to large numbers
backup-shared-key = the backup is damaged: two rows have one key, as when jq has rounded their ids
backup-cut-short = the backup is cut short after row { $rows }
backup-damaged = the backup is damaged at line { $line }: { $detail }

bad-setting = the setting `{ $key }` ({ $variable }) is { $value }, but must be { $wanted }
bad-secret-setting = the setting `{ $key }` ({ $variable }) must be { $wanted }
unknown-setting = there is no setting `{ $key }`; there are { $known }
wanted-one-of = one of { $choices }
wanted-url = an http:// or https:// URL
wanted-shards = like 0-3/8: shards 0 to 3 of 8
wanted-database = sqlite://PATH, with no options, or postgres://USER:PASSWORD@HOST/DATABASE, with any / ? # or @ of the password written as %2F %3F %23 or %40
wanted-address = a port, or an address and a port
wanted-level = error, warn, info, debug or trace
file-not-toml = line { $line }: { $reason }
file-not-text = `{ $key }` must be text, but is a TOML { $kind }
file-no-assignment = line { $line } is not NAME=value
file-replaces-classic = the classic game cannot be replaced, so give this file another name
