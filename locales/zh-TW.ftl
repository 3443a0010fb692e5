# Also for: zh-hant zh-hk zh-mo

language-name = 繁體中文

## 常用詞

list-comma = 、
list-end = { $others }、{ $last }
seconds = { $seconds } 秒
minutes = { $minutes } 分 { $seconds } 秒
whole-minutes = { $minutes } 分鐘
hours = { $hours } 小時 { $minutes } 分
whole-hours = { $hours } 小時
in-time = { $time }後
you = 你
points = { $points } 分
labelled = { $label }：{ $text }
page-of = 第 { $page } 頁，共 { $pages } 頁

## 指令

cmd-24 = 解24點、驗算答案，或來一局搶答
cmd-solve = 列出一組數字的所有解法
cmd-deal = 洗一副牌，發幾手，看誰贏
cmd-hand = 看看一手牌是什麼牌型、有多大
cmd-compare = 比較兩到十手牌的大小
cmd-odds = 計算手牌或範圍的勝率
cmd-range = 畫出一個範圍，看它在公牌上中了什麼
cmd-replay = 復盤一手牌譜，看每條街的勝率
cmd-challenge = 在本頻道或整個伺服器開一場24點
cmd-answer = 回答目前的題目
cmd-hint = 私下要個提示，得分減半
cmd-skip = 跳過這一題，或投票跳過
cmd-stop = 結束這場遊戲，或投票結束
cmd-daily = 挑戰每日一題，看到題目就開始計時
cmd-practice = 自己一題接一題練習
cmd-duel = 找人單挑，五戰三勝，計等級分
cmd-leaderboard = 查看本伺服器的排行榜
cmd-stats = 查看玩家的勝場、時間、連續天數和等級分
cmd-results = 查看上一場主持賽的完整成績
cmd-season = 舉辦賽季：獨立的排行榜和冠軍
cmd-season-start = 開始一個賽季，所有人從零分起步
cmd-season-show = 查看本賽季和歷屆冠軍
cmd-season-end = 立即結束賽季並公布冠軍
cmd-moderate = 主持人管理排行榜
cmd-moderate-adjust = 替玩家加分或扣分
cmd-moderate-void = 清除一名玩家的全部成績
cmd-moderate-ban = 禁止一名玩家參加計分遊戲
cmd-moderate-unban = 解除禁賽
cmd-moderate-log = 查看管理紀錄
cmd-moderate-export = 把整個排行榜匯出成試算表
cmd-settings = 設定本伺服器的算牌
cmd-settings-show = 查看目前的設定
cmd-settings-language = 選擇遊戲公開訊息的語言
cmd-settings-timezone = 選擇每天、每週、每月依哪個時區起算
cmd-settings-rules = 選擇比牌的預設規則
cmd-settings-big-two = 設定本伺服器的大老二桌規；全部留空則清除
cmd-settings-variant = 選擇遊戲和每日一題預設用哪種24點玩法
cmd-settings-channels = 新增或移除可開局的頻道；留空則不限
cmd-settings-daily = 選擇發布每日戰報的頻道；留空則關閉
cmd-settings-event = 舉辦或修改每週活動；全部留空則關閉
cmd-settings-host-role = 選擇可主持全服遊戲的身分組；留空則清除
cmd-settings-cap = 限制每人每天從成員開的局得到的排行榜積分
cmd-settings-teams = 把身分組設為隊伍，或取消
cmd-settings-reset = 還原所有預設值
cmd-privacy = 查看或刪除你的資料
cmd-privacy-export = 把你的全部資料匯出成檔案
cmd-privacy-delete = 刪除你的全部資料
cmd-help = 看範例學指令，或查規則
menu-solve = 算24點或比牌

opt-numbers = 兩到六個數字或牌，如 3 3 8 8；留空則開始搶答
opt-solve-numbers = 兩到六個數字或牌，如 3 3 8 8
opt-target = 要算出的數（預設 24，或依玩法而定）
opt-variant = 24點的玩法
opt-answer = 要驗算的答案，如 8/(3-8/3)
opt-private = 回覆只有自己看得到
opt-players = 發幾家（預設 2，大老二 4）
opt-game = 發什麼牌（預設依規則而定）
opt-rules = 使用的規則
opt-topic = 要查看的比牌規則或24點玩法
opt-suits = 花色大小，如 黑桃>紅心>方塊>梅花
opt-runs = 有 2 的順子怎麼算
opt-flushes = 能不能出同花
opt-triples = 能不能單出三條
opt-seed = 同一個數字總是發出同樣的牌
opt-hand-cards = 手牌，如 黑桃AKQJ10
opt-board = 公牌，如 2c 7d 9h
opt-compare-hands = 各家的牌或牌型，如 AsKs 對 QhQd、葫蘆 對 順子
opt-odds-hands = 手牌或範圍，如 AsKs 對 QQ+,AKo
opt-dead = 已知不會再出現的牌
opt-pot = 底池（含 1 號面對的下注）
opt-call = 1 號跟注要多少
opt-range = 一個範圍，如 15% 或 QQ+,AKs:0.5
opt-text = 貼上的牌譜；在終端機則是檔名，- 表示標準輸入
opt-file = 牌譜檔案，最大 100 KB
opt-hand = 有多手牌時看第幾手
opt-mode = 遊戲模式（預設搶答）
opt-difficulty = 題目難度（預設任何有解的題目）
opt-rounds = 題數；淘汰賽為每場的題數（預設 3）
opt-puzzles = 主持人自己出題，如 3 3 8 8; 1 5 5 5
opt-starts = 定時開始（伺服器時區），如 18:30 或 週六晚上8點
opt-scheduled = 列出還沒開始的比賽，以便取消
opt-signup = 淘汰賽的報名秒數（預設 300）
opt-seconds = 每題秒數：10 到 600；全服挑戰最長 7 天
opt-cards = 每題幾個數（預設 4，或依玩法而定）
opt-expression = 你的答案，如 8/(3-8/3)
opt-opponent = 要挑戰的人
opt-period = 期間（預設總榜）
opt-leaderboard-board = 榜單（預設積分）
opt-user = 查看誰（預設自己）
opt-language = 語言
opt-zone = 城市或時區，如 台北 或 UTC+8
opt-channel = 頻道
opt-role = 身分組
opt-day = 星期幾開始（預設週六）
opt-hour = 幾點開始，依伺服器時區（預設 12）
opt-hours = 持續幾小時，最長一整週（預設 24）
opt-clear = 取消活動的難度或通知身分組
opt-points = 每天最多幾分，0 為不限（預設 100）
opt-season-start-name = 賽季名稱
opt-days = 持續幾天（預設 30）
opt-season-start-role = 頒給冠軍的身分組，算牌需要「管理身分組」權限
opt-repeat = 結束後自動開始下一季
opt-moderate-adjust-user = 玩家
opt-moderate-adjust-points = 加幾分；負數為扣分
opt-moderate-void-user = 玩家
opt-moderate-ban-user = 玩家
opt-moderate-unban-user = 玩家
opt-moderate-export-board = 榜單（預設積分）
opt-csv = 以試算表輸出成績
opt-settings-event-role = 開始時要通知的身分組，須允許任何人提及

name-cmd-24 = 24點
name-cmd-solve = 求解
name-cmd-deal = 發牌
name-cmd-hand = 牌型
name-cmd-compare = 比牌
name-cmd-odds = 勝率
name-cmd-range = 範圍
name-cmd-replay = 復盤
name-cmd-challenge = 比賽
name-cmd-answer = 作答
name-cmd-hint = 提示
name-cmd-skip = 跳過
name-cmd-stop = 結束
name-cmd-daily = 每日一題
name-cmd-practice = 練習
name-cmd-duel = 單挑
name-cmd-leaderboard = 排行榜
name-cmd-stats = 戰績
name-cmd-results = 成績
name-cmd-season = 賽季
name-cmd-season-start = 開始
name-cmd-season-show = 查看
name-cmd-season-end = 結束
name-cmd-moderate = 管理
name-cmd-moderate-adjust = 調分
name-cmd-moderate-void = 清除
name-cmd-moderate-ban = 禁賽
name-cmd-moderate-unban = 解禁
name-cmd-moderate-log = 紀錄
name-cmd-moderate-export = 匯出
name-cmd-settings = 設定
name-cmd-settings-show = 查看
name-cmd-settings-language = 語言
name-cmd-settings-timezone = 時區
name-cmd-settings-rules = 規則
name-cmd-settings-big-two = 桌規
name-cmd-settings-variant = 玩法
name-cmd-settings-channels = 頻道
name-cmd-settings-daily = 戰報
name-cmd-settings-event = 活動
name-cmd-settings-host-role = 主持
name-cmd-settings-cap = 上限
name-cmd-settings-teams = 隊伍
name-cmd-settings-reset = 還原
name-cmd-privacy = 隱私
name-cmd-privacy-export = 匯出
name-cmd-privacy-delete = 刪除
name-cmd-help = 說明

name-opt-numbers = 數字
name-opt-target = 目標
name-opt-answer = 答案
name-opt-variant = 玩法
name-opt-private = 私密
name-opt-players = 人數
name-opt-game = 發法
name-opt-rules = 規則
name-opt-cards = 張數
name-opt-hand-cards = 手牌
name-opt-board = 公牌
name-opt-leaderboard-board = 榜單
name-opt-moderate-export-board = 榜單
name-opt-hands = 手牌
name-opt-dead = 死牌
name-opt-pot = 底池
name-opt-call = 跟注
name-opt-range = 範圍
name-opt-text = 牌譜
name-opt-file = 檔案
name-opt-hand = 第幾手
name-opt-mode = 模式
name-opt-difficulty = 難度
name-opt-rounds = 題數
name-opt-seconds = 秒數
name-opt-puzzles = 題目
name-opt-starts = 開始時間
name-opt-scheduled = 定時賽
name-opt-signup = 報名秒數
name-opt-expression = 算式
name-opt-opponent = 對手
name-opt-period = 期間
name-opt-user = 玩家
name-opt-name = 名稱
name-opt-days = 天數
name-opt-role = 身分組
name-opt-repeat = 重複
name-opt-points = 分數
name-opt-language = 語言
name-opt-zone = 時區
name-opt-channel = 頻道
name-opt-day = 星期
name-opt-hour = 幾點
name-opt-hours = 時數
name-opt-clear = 清除
name-opt-suits = 花色
name-opt-runs = 順子
name-opt-flushes = 同花
name-opt-triples = 三條
name-opt-topic = 主題

choice-game-five = 五張牌
choice-game-holdem = 德州撲克
choice-game-omaha = 奧馬哈
choice-game-thirteen = 十三張
choice-runs-hong-kong = A2345 最大，23456 第二
choice-runs-taiwan = 23456 最大，A2345 最小
choice-runs-two-to-six = 23456 最大，A2345 第二
choice-runs-poker = A2345 最小，23456 第二小
choice-runs-jack-to-two = JQKA2 最大，其他順子不能有 2
choice-runs-no-twos = 順子不能有 2
choice-flushes-yes = 可以出同花
choice-flushes-no = 不能出同花
choice-triples-yes = 可以單出三條
choice-triples-no = 不能單出三條
choice-mode-race = 搶答
choice-mode-all = 找出所有解法
choice-mode-server = 全服挑戰
choice-mode-knockout = 淘汰賽
choice-mode-daily = 每日24點
choice-mode-duel = 單挑
choice-mode-practice = 練習
choice-difficulty-easy = 簡單
choice-difficulty-medium = 中等
choice-difficulty-hard = 困難
choice-difficulty-expert = 專家
choice-difficulty-wild = 盲發：可能無解
choice-period-day = 今日
choice-period-week = 本週
choice-period-month = 本月
choice-period-all = 總榜
choice-period-season = 本賽季
choice-period-last-week = 上週
choice-period-last-month = 上個月
choice-period-last-season = 上個賽季
choice-board-points = 積分
choice-board-daily = 每日一題
choice-board-duels = 單挑
choice-board-teams = 隊伍
choice-language-auto = 跟隨伺服器在 Discord 的語言
choice-day-monday = 週一
choice-day-tuesday = 週二
choice-day-wednesday = 週三
choice-day-thursday = 週四
choice-day-friday = 週五
choice-day-saturday = 週六
choice-day-sunday = 週日
choice-clear-difficulty = 難度
choice-clear-role = 身分組

help-24-title = 24點
help-24 =
    每個數用一次，用加減乘除算出 24。
    { COMMAND("24") } 開始搶答
    { COMMAND("answer", expression: "8/(3-8/3)") } 作答
    { COMMAND("solve", numbers: "3 3 8 8") } 列出所有解法
    { COMMAND("challenge") } 多玩幾題，或全服一起玩
    { COMMAND("daily") } 每日一題
    { COMMAND("practice") } 練習 · { COMMAND("duel") } 單挑
    { COMMAND("hint") } 提示 · { COMMAND("skip") } 跳過 · { COMMAND("stop") } 結束
    { COMMAND("leaderboard") } 排行榜 · { COMMAND("stats") } 戰績
    加上 { OPTION("variant") } 可選次方、湊十等其他玩法。
help-hands-title = 比牌
help-hands =
    { COMMAND("deal", players: "4") } 發四手牌
    { COMMAND("hand", cards: "黑桃AKQJ10") } 看牌型
    { COMMAND("compare", hands: "33344 對 22255") } 比大小
    { COMMAND("odds", hands: "AsKs 對 QQ+") } 算勝率
    { COMMAND("range", range: "15%") } 畫範圍
    { COMMAND("replay") } 復盤牌譜
    還可以填 { OPTION("board") }，或用 { OPTION("rules") } 改成奧馬哈、短牌或大老二。
help-topics = { COMMAND("help", topic: "大老二（台灣）") } 可查規則。指令都有中文名稱，如 { CODE("/求解") }、{ CODE("/比牌") }。
help-locks = { COMMAND("solve") } 不會解正在比賽的題目。這只防君子：別處也有解題工具。
help-hosts = 主持人可用 { COMMAND("challenge") }、{ COMMAND("results") }、{ COMMAND("season start") } 和 { COMMAND("moderate log") } 辦比賽。
help-more = { COMMAND("settings show") } 供管理員使用；{ COMMAND("privacy export") } 和 { COMMAND("privacy delete") } 管理你的資料。
chat-welcome = { BOLD("算牌 Suanpai") } · 試試 { COMMAND("24") }、{ COMMAND("deal") } 或 { COMMAND("help") }。直接輸入算式即可作答，{ CODE("/quit") } 離開。

## 按鈕

button-answer = 作答
button-keypad = 點按作答
button-undo = 復原
button-clear = 重來
button-submit = 送出近似答案
button-next-puzzle = 下一題
button-hint = 提示
button-skip = 跳過
button-no-solution = 無解
button-accept = 應戰
button-decline = 拒絕
button-rematch = 再戰一場
button-join = 報名
button-withdraw = 取消報名
button-my-match = 我的對戰
button-all-matches = 所有對戰
button-results = 完整成績
button-players = 選手
button-puzzles = 題目
button-earlier-game = 上一場
button-board = 排行榜
button-cancel = 取消
button-end-season = 結束賽季
button-void = 清除成績
button-play-again = 再玩一局
button-deal-again = 再發一次
button-odds = 看勝率
button-order = 看完整的牌型大小
button-ask-under = 改用{ $rules }
button-share = 分享到頻道
button-daily = 挑戰今日題目
button-previous = 上一頁
button-next = 下一頁
button-delete = 刪除我的資料
button-confirm-stop = 結束遊戲
button-confirm-skip = 跳過這一題
button-reset = 恢復預設值
button-invite = 把算牌加入本伺服器
form-label = 你的答案
keypad-help = 依序點一個數、運算符號、另一個數。

## 解法與答案

solution-count = { $count } 種解法 · { $level }
more-solutions = 解法不只這些，這裡只列出最容易的 { $listed } 種。
rpn-label = 每種解法後附逆波蘭表示法（RPN）。
private-daily = 這會洩漏每日一題，所以只有你看得到。
no-solution-nearest = 無解。最接近的是：
no-solution-words = 無解, 沒有解, 算不出
has-solution = 這一題有解。
glued = { $number } 是把兩個數併在一起，不能這樣用。
extra-number = 題目裡沒有 { $number }。
reused-number = { $number } 用多了。
missing-numbers = 每個數都要用到，還差 { $numbers }。
division-by-zero = 不能除以零。
wrong-value = 這個算式等於 { $value }，不是 { $target }。
false-step = 有一步算錯了：{ $expression } 等於 { $value }。
unused-result = 算出的 { $value } 後面沒有用到。
only-operators = 只能用{ $operators }。
no-powers = 這裡不能這樣用次方或開根號，只能用{ $operators }。
no-floor-division = 不能用 { CODE("//") }。請用 { CODE("/") }，過程中可以出現分數。
no-factorials = 不能用階乘，只能用{ $operators }。
inexact-division = { $left } ÷ { $right } 除不盡，這種玩法不能出現分數。
fractional-exponent = 指數必須是整數，{ $value } 不是。
inexact-root = { $value } 開根號開不盡。
no-such-factorial = 只有非負整數才有階乘，{ $value } 沒有。
zero-to-the-zero = 0 的 0 次方沒有意義。
value-too-large = 過程中的數太大了：分子和分母最大是 1,000,000。
variant-allows = 「{ $variant }」玩法可以這樣算：{ $command }
variant-solves = 依「{ $variant }」玩法有解：{ $command }
variant-deals = 每題 { $count } 個數，從 { $deck } 裡抽。
variant-play = 用 { $command } 開一局。
no-decimals = 小數只能是前面某一步的精確結果。
two-readings = 這個寫法有兩種解讀，請加上括號或乘號。
unclear-division = 「除」有兩種理解，請寫「除以」或 ÷。
number-expected = 第 { $at } 個字元處少了一個數。
operator-expected = 第 { $at } 個字元處少了運算符號。
unmatched-bracket = 第 { $at } 個字元處的括號沒有成對。
too-deep = 括號最多 { $depth } 層。
too-large = 第 { $at } 個字元處的數太大了，無法計算。

## 牌型

rank-one = { $rank }
rank-many = { $rank }
described-over = { $category }，{ $first } 帶 { $second }
described-and = { $category }，{ $first } 和 { $second }
described-set = { $category } { $first }
described-high = { $category }，{ $first } 大
unplayable = 不成牌型
board = 公牌：{ $cards }
best-five = 成牌：{ $cards }
best-low = 低牌：{ $cards }
no-low = 沒有低牌
high-and-low = 高牌歸 { $high } 號，低牌歸 { $low } 號
rules-used = 規則：{ $rules }
rules-used-with-house = 規則：{ $rules }，含本伺服器的桌規
read-as-mixed-suits = 未寫花色，視為雜色
separate-decks = 有重複的牌，視為各用一副牌
beats-hands = 大過 { BOLD($share) } 的{ $size ->
        [1] 單張
        [2] 對子
       *[other] {" "}{ $size } 張牌組合
    }
beats-holdings = 大過對手 { BOLD($share) } 的可能底牌
unbeatable = { BOLD("沒有更大的牌") }
beaten-only-by = 只有{ $categories }能壓過它
rank-of = 牌力第 { $rank } 級，共 { $ranks } 級
hand-wins = { $hands } 號贏
hands-tie = { $hands } 號打成平手
hand-leads = { $hands } 號領先
hands-level = { $hands } 號暫時打平
no-winner = 比不出大小
by-unopposed = { $others ->
        [1] 對方的牌不成牌型。
       *[other] 其他人的牌都不成牌型。
    }
by-category = { $winner }大過{ $other }。
by-bomb = { $winner }可以壓過所有更小的牌，包括{ $other }。
by-nothing = 同為{ $category }，分不出大小。
by-set = 同為{ $category }，{ $winner } 大過 { $other }。
by-card = 同為{ $category }，{ $winner } 大過 { $other }。
by-kicker = 同為{ $category }，踢腳 { $winner } 大過 { $other }。
by-suit = 同為{ $category }，{ $winner } 大過 { $other }；花色順序是 { $order }。
by-run = 同為{ $category }；順子的大小是 { $order }。
by-none-playable = 都不成牌型。
by-different-sizes = 張數相同才能比，{ $hands } 號的張數不同。
by-different-categories = 牌型相同才能比，{ $hands } 號的牌型不同。
usual-big-two = bigtwo-tw
seat = { $hand } 號
plays = { $plays } 手出完
no-split = 這手牌出不完
plays-first = { $hand } 號有 { $card }，先出
plays-alt = 依出法分好組的手牌
rules-lack = { $rules }沒有{ $category }。
needs-more = 要出{ $category }，還差 { $more } 張牌。
run-not-allowed = 這不算順子。順子由小到大是 { $order }。
no-such-size = 一次只能出 { $sizes } 張。
category-wins = { $category }比較大
category-place = { $count } 種牌型中排第 { $place }
cards-decide = 牌型一樣，要看是哪幾張牌。
order-of-ranks = { BOLD("點數") }：{ $order }
order-of-suits = { BOLD("花色") }：{ $order }
suits-equal = { BOLD("花色") }：不分大小
order-of-runs = { BOLD("順子") }：{ $order }
compares-by-size = 張數相同才能比。
compares-by-category = 牌型相同才能比。
bombs = { $categories }可以壓任何更小的牌。
own-cards-play = 必須剛好用 { $own } 張底牌。
low-half = 最好的低牌（{ $low }）分得一半底池。

odds-title = 勝率
dead-cards = 死牌：{ $cards }
range = { $range }（{ $count } 種組合）
random-hand = 隨機手牌
chances = { $bar } { BOLD($equity) } · 勝 { $win } · 平 { $tie }
outs-to-lead = 補牌（{ $count } 張）：{ $cards }
outs-to-tie = 可追平（{ $count } 張）：{ $cards }
odds-exact = 精確值
odds-sampled = 抽樣估算，誤差 ±{ $margin }
halves = 高牌 { $high } · 低牌 { $low }
pot-odds = 底池 { $pot }，跟注 { $call }，需要 { BOLD($needed) } 的勝率。{ $verdict }
call-is-good = 1 號的勝率夠了。
call-is-bad = 1 號的勝率不夠。
call-is-close = 1 號的勝率剛好打平。
range-read-as = 也就是 { $range }
range-size = { $count } 種組合，佔全部手牌的 { $share }
range-made = { BOLD("細分") }：{ $list }
range-draws = { BOLD("聽牌") }：{ $list }
grid-alt = 起手牌表：{ $size }
nickname-nut-flush = 堅果同花
nickname-broadway = 百老匯順子
nickname-wheel = 輪子（最小順子）
nickname-set = 暗三條
nickname-trips = 明三條
nickname-top-two-pair = 頂兩對
nickname-top-and-bottom-pair = 頂底兩對
nickname-bottom-two-pair = 底兩對
nickname-overpair = 超對
nickname-top-pair = 頂對
nickname-middle-pocket-pair = 中等口袋對
nickname-second-pair = 第二對
nickname-third-pair = 第三對
nickname-fourth-pair = 第四對
nickname-bottom-pair = 底對
nickname-underpair = 小口袋對
nickname-overcards = 兩高張
draw-flush-draw = 同花聽牌
draw-backdoor-flush-draw = 後門同花聽牌
draw-open-ended = 兩頭順聽牌
draw-gutshot = 卡順聽牌
history-title = 復盤
history-label = 貼上牌譜
hand-of = 第 { $hand } 手，共 { $hands } 手，可用 { CODE("--hand") } 選擇。
street-preflop = 翻牌前
street-flop = 翻牌
street-turn = 轉牌
street-river = 河牌
equity-by-street = 勝率：{ $streets }
replay-best = { $players } 的牌最大：{ $hand }
replay-tie = { $players } 平手：{ $hand }
replay-alone = { $players }：{ $hand }
replay-low = 低牌最好的是 { $players }：{ $cards }
ended-before-flop = 這手牌在翻牌前就結束了
replay-folded = 這位玩家已蓋牌，其他人的底牌都不知道。
replay-unknown = 另有 { $players } 人沒有蓋牌，但底牌未知。
replay-first-board = 這手牌發了不只一次，勝率以第一次為準。

## 遊戲

round-of = 第 { $round }/{ $rounds } 題
operators-basic = 加減乘除
operators-listed = {" "}{ $signs }{" "}
task = 每個數用一次，用{ $operators }算出 { $target }。
task-with-leftovers = 用{ $operators }算出 { $target }，每個數最多用一次，不必用完。
rule-exact-division = 除法必須整除。
rule-closest = 時間到還沒人算中，相差 { $within } 以內最接近的人得一半分數。
task-all = 共有 { BOLD($count) } 種解法，每種由最先找到的人得分。
ways = 共有 { BOLD($count) } 種解法。
task-server = 在任何頻道用 { COMMAND("answer") } 作答，答案不會公開。
task-list = 在任何頻道用 { COMMAND("answer") } 作答，順序不限，答案不會公開。點題號可以單獨查看該題。
each-target = 各題的目標數
server-puzzles = 全服挑戰
ends = ⏳ 截止：{ $when }
how-to-stop = 用 { COMMAND("stop") } 結束遊戲。
next-puzzle-in = { $seconds } 秒後出下一題。
puzzle-alt = 用 { $numbers } 算出 { $target }。
puzzle-list-alt = 上面列出的各道題目。
podium-alt = 頒獎台和前三名的得分
invitation = ⚔️ { $challenger } 向 { $opponent } 下戰帖，最多 { $rounds } 局。
duel-accepted =
    ⚔️ { $opponent } 應戰了，{ $challenger } 請準備！
    ⏳ 第一題：{ $when }
hint-operation = 💡 最後一步是{ $op ->
        [add] 加法
        [subtract] 減法
        [power] 次方
        [multiply] 乘法
       *[divide] 除法
    }（{ $symbol }）。
hint-finish = 💡 { BOLD($shape) }，先算出 { $value }。
hint-side = 💡 { BOLD($shape) }，用剩下的數算出 { $other }。
hint-cost = 這一題你現在可得 { points }。
round-won = 🏆 { $player } 花了 { $time }獲勝（+{ $points }）
round-won-by-nearest = 📏 { $player } 最接近（+{ $points }）
near-noted = 📏 { $value }，相差 { $away }。已記下；沒人更接近就算你的，也可以繼續試。
near-no-better = 📏 { $value }，相差 { $away }，沒有比你之前的更接近，仍以之前的為準。
solved-alone = ✅ 答對了，花了 { $time }
solved-privately =
    ✅ 答對了，花了 { $time }（+{ $points }）
    你是第 { $place } 個解出的。
found = ✅ { $player } 找到第 { $found }/{ $count } 種（+{ $points }）
capped = 已到每天 { $cap } 分的上限，多出的分只算在本局。
repeat = 這和 { $player } 找到的 { $expression } 是同一種解法。
false-claim = 這一題有解，你本題出局。
voted = 已投票：目前 { $votes } 票，需要 { $needed } 票。
confirm-stop = 這會為所有人結束比賽並公布解法，而且無法復原。
confirm-skip = 這會為所有人結束 { $numbers } 這一題並公布解法，而且無法復原。
confirm-replace = 這會為所有人結束 { $numbers } 這一題並公布解法，另換一題；已經算出的對局成績保留。無法復原。
round-replaced = ⏭️ 已跳過，另換一題。
no-spare-puzzle = 這場淘汰賽的備用題已用完，這一題不能跳過。可用 { COMMAND("stop") } 結束比賽。
one-solution = 一種解法：{ $equation }
had-no-solution = 這一題無解。
hand-has-none = { BOLD($numbers) } 無解。
round-timed-out = ⏰ 時間到。
round-skipped = ⏭️ 已跳過。
round-over = 本題未解出。
round-misjudged = ❌ 這一題其實有解。
all-result = { $count } 種解法中找到了 { BOLD($found) } 種。
solved-by = { $solved ->
        [0] 無人解出。
       *[other] 共 { $solved } 人解出。
    }
other-solutions = 另有 { $count } 種：{ $solutions }
ended-idle = 連續兩題無人作答，遊戲結束。
ended-stopped = 遊戲已結束。
ended-too-few = 報名不到兩人，淘汰賽取消。
ended-gave-way = 主持人的比賽現在開始，本局結束。
ended-forfeit = 一方認輸。
ended-declined = 單挑已取消。
ended-unanswered = 對方沒有應戰。
duel-won = { $player } 贏得單挑
duel-drawn = 雙方平手
duel-unrated = 不計等級分：兩人今天已打滿三場計分單挑。
practice-over = 練習結束，共解出 { $solved } 題。
new-best = 這是你的最快紀錄。
best-time = 你的最快紀錄是 { $time }。
standings = 最終排名
standing = { $player } · { $points } · 答對 { $solves } 次，共 { $time }
standing-unsolved = { $player } · { $points }
more-players = 另有 { $count } 人。
daily-result = { BOLD($time) } · 暫居第 { $place } · 🔥 連續 { $streak } 天
daily-next = 下一題：{ $when }

## 榜單與設定

row-points = { $points } · { $wins } 勝
row-daily = { $solved } 題 · 平均 { $time }
row-duels = { $rating } · { $wins } 勝
row-team = { $points } · { $players } 人
teams-empty = 還沒有隊伍得分。用 { COMMAND("settings teams") } 可把身分組設為隊伍。
board-empty = 還沒有人上榜。用 { COMMAND("24") } 開一局吧。
your-place = 你的名次：{ $row }
stats-empty = 還沒有解出過計分的題目。
stats-points = 💎 { BOLD($points) } · 第 { $place } 名 · { $wins } 勝
stats-times = 解出 { $solves } 次 · ⚡ 最快 { $best } · ≈ 中位數 { $median }
stats-level = { $level }：最快 { $best } · 中位數 { $median }
stats-alt = 玩家的積分、勝場和用時
stats-dailies = 每日一題 { $solved } 題 · 🔥 連續 { $streak } 天（最長 { $best } 天）
stats-duels = 單挑等級分 { BOLD($rating) } · { $wins } 勝

settings-title = 設定
settings =
    { BOLD("語言") }：{ $language }
    { BOLD("時區") }：{ $zone }
    { BOLD("規則") }：{ $rules }
    { BOLD("大老二桌規") }：{ $house }
    { BOLD("24點玩法") }：{ $variant }
    { BOLD("遊戲頻道") }：{ $channels }
    { BOLD("每日戰報") }：{ $daily }
    { BOLD("每週活動") }：{ $event }
    { BOLD("主持身分組") }：{ $host }
    { BOLD("隊伍") }：{ $teams }
    { BOLD("每日積分上限") }：{ $cap }
settings-anywhere = 不限
settings-off = 無
settings-event =
    { $channel }
    { "　" }每{ $day } { $hour } 開始，持續 { $time }
    { "　" }{ $puzzles }
    { "　" }下一場：{ $next }
event-puzzles = { $count } 題
private-here = 這裡的回覆只有你看得到；在 { $channels } 會公開。
confirm-reset = 這會把所有設定恢復成預設值，而且無法復原。
channel-for-games = 這裡可以玩24點，用 { COMMAND("24") } 開一局吧。
channel-for-recaps = 每天 { COMMAND("daily") } 的戰報會發在這裡。
channel-for-events = 每週的24點活動會在這裡舉行。

privacy-exported = 這是我們儲存的所有關於你的資料。
privacy-confirm = 這會刪除你在所有伺服器的名字、積分、時間、連續天數和等級分，而且無法復原。已經開始的單挑和題目都算棄權。
privacy-deleted = 你的資料已全部刪除。

## 比賽

knockout-rules = 依等級分配對，每場最多 { $rounds } 題，每題 { $time }，先算出的一方得一局。
signup-ends = ⏳ 報名截止：{ $when }
joined = ✅ 報名成功，目前 { $players } 人。
withdrawn = 已取消報名。
stage-name = { $players ->
        [2] 決賽
        [4] 準決賽
       *[other] { $players } 強賽
    }
stage-begins = ⏳ 第一題：{ $when }
players-through = 本輪共 { $players } 人。
match-pair = { $first } 對 { $second }
match-bye = { $player } 輪空
task-knockout = 答案不會公開，比對手先算出即可。
round-taken = ✅ 答對了，花了 { $time }（+{ $points }），這一局是你的。
knockout-won = 🏆 { $player } 奪冠
you-are-champion = 🏆 你是冠軍！
already-through = 你已晉級下一輪。
knocked-out = 你已被淘汰。
bracket-alt = 對戰表，選手以種子序號表示
game-coming = 📅 { $mode }，{ $channel }，{ $when }
on-servers-clock = 也就是 { $time }（{ $zone }）。
knockout-coming =
    📅 淘汰賽，{ $channel }
    開放報名：{ $signup }
    正式開賽：{ $play }
signup-on-servers-clock = { $time }（{ $zone }）開放報名。
game-missed =
    ⚠️ { $mode }已取消
    原定{ $when }開始，但當時算牌不在線上。請用 { COMMAND("challenge") } 重新安排。
game-begun = ✅ 比賽已開始。
puzzles-kept-secret = 這則回覆只有你看得到，題目不會提前外洩。
only-scheduled = 以下比賽還沒到時間。
game-cancelled = 比賽已取消。
results-title = { $mode } · { $date } · { $players } 人
puzzle-figures = { $solved } 人解出 · 中位數 { $median }
puzzle-in-play = 第 { $number } 題在另一場比賽裡也會用到，暫不顯示。
commonest = 最常見的解法（{ $count } 次）：{ $solution }
too-quick = ⚠️ 表示不到 { $time }就答對，快得不像真人，共 { $players } 人。只有主持人看得到。
column-place = 名次
column-name = 暱稱
column-user = Discord 使用者
column-team = 隊伍
column-players = 人數
column-points = 積分
column-wins = 勝場
column-solved = 答對
column-seconds = 時間（秒）
column-rating = 等級分
column-gain = 等級分增減
column-too-quick = 過快次數
season-title = 🏁 { $season }
season-started = 賽季開始，所有人從零分起步，計分的遊戲都算。
season-role = 冠軍將獲得 { $role }。
season-repeats = 每 { $days } 天自動開始新的一季。
season-over = 🏁 { $season } 落幕
season-won = 🏆 冠軍：{ $champions }
role-not-given = ⚠️ 無法把 { $role } 頒給 { $player }。
role-not-taken = ⚠️ 無法收回 { $player } 的 { $role }。
role-trouble-powerful = 它現在有管理類權限，不能當獎勵。請先關閉這些權限，再手動頒發。
role-trouble-forbidden = 這次請手動處理。請在「伺服器設定 → 身分組」裡給算牌「管理身分組」權限，並把它拖到這個身分組上方。
role-trouble-two-factor = 這次請手動處理。本伺服器要求管理操作啟用雙重驗證，架設算牌的人需要為自己的 Discord 帳號啟用。
role-trouble-gone = 身分組已被刪除，或這位玩家已離開伺服器。要換身分組，請重新 { COMMAND("season start") }。
role-trouble-unanswered = Discord 沒有接受這次變更，請手動處理。
season-next = { $season } 已開始，截止：{ $when }
no-champion = 沒有冠軍
past-champions = 歷屆冠軍
confirm-season-end = 這會立即結束 { $season } 並公布冠軍，之後不再自動開始新賽季，而且無法復原。
season-ended = ✅ { $season } 已結束。
confirm-void = 這會清除 { $player } 在本伺服器的全部名次、成績、時間、連續天數、等級分和冠軍頭銜，而且無法復原。
logged-adjust = { $host } 調整了 { $player } 的積分：{ $points }
logged-void = { $host } 清除了 { $player } 的成績
logged-ban = { $host } 對 { $player } 禁賽
logged-unban = { $host } 解除了 { $player } 的禁賽
ban-explained = 此人的答案不再算數，已有的積分保留，可用 { COMMAND("moderate void") } 清除。
log-title = 管理紀錄
log-empty = 最近一年沒有紀錄。

## 錯誤

for-example = 例如：{ $example }
example-solve = { COMMAND("solve", numbers: "3 3 8 8") }
example-deal = { COMMAND("deal", players: "4", game: "holdem") }
example-hand = { COMMAND("hand", cards: "黑桃AKQJ10") }
example-compare = { COMMAND("compare", hands: "AsKs 對 QhQd", board: "2c7d9h") }
example-categories = { COMMAND("compare", hands: "葫蘆 對 順子") }
example-odds = { COMMAND("odds", hands: "AsKs 對 QQ+,AKo") }
example-range = { COMMAND("range", range: "QQ+,AKs:0.5", board: "Ah7d2c") }
example-answer = { COMMAND("answer", expression: "8/(3-8/3)") }

unknown-command = 沒有 { $name } 這個指令，可用 { COMMAND("help") } 查看。
unknown-option = 這個指令不接受 { $name }。
missing-option = 這個指令需要填寫 { $name }。
bad-value = { $option } 不能是 { $value }。
unreadable-option = 無法讀取 Discord 傳來的 { $name }，所以沒有做任何變更。請重新選擇。
bad-choice = { $option } 不能是 { $value }。可選：{ $choices }。
out-of-range = { $option } 須介於 { $least } 到 { $most }。
too-long = 超過了 { $most } 個字元的上限。
stray = 看不懂第 { $at } 個字元 { $found }。
stray-star = 看不懂第 { $at } 個字元 { $found }。算勝率時，整手未知的牌每張寫一個星號，如 { CODE("AsAh vs **") }。
look-alike = 第 { $at } 個字元 { $found } 不是英文字母，請改用英文的 { $letter }。
not-a-number = 第 { $at } 個字元 { $found } 不是數字，也不是牌。
digit-run = 從第 { $at } 個字元起的數字可能是一個數，也可能是幾張牌。請用空格隔開。
ambiguous-run = 這有幾種讀法：{ $readings }。請用空格隔開。
number-count = 一題要有 { $least } 到 { $most } 個數，現在是 { $found } 個。
too-many-for-variant = 這種玩法最多 { $most } 個數，現在是 { $found } 個。
target-wanted = 這種玩法沒有固定的目標，請填寫 { OPTION("target") }。
number-too-large = 數字最大是 { $most }，{ $found } 太大了。
missing-suit = 第 { $at } 個字元處的牌沒有花色。花色請全部都寫，或全部不寫。
missing-rank = 第 { $at } 個字元處的花色沒有點數。
missing-hand = 第 { $at } 個字元處的 { CODE("vs") } 兩邊都要有一手牌。
ambiguous-pair = 第 { $at } 個字元 { $found } 可能指對子，也可能指比牌。請在兩手牌之間寫 { CODE("vs") }。
ambiguous-rank = 從第 { $at } 個字元起的數字可能是一張牌，也可能是兩張。請寫成 A、J、Q、K，或加上空格。
duplicate-card = { $card } 出現了兩次。
shared-card = { $card } 出現在兩處，但只有一副牌。
fifth-of-rank = 一副牌裡只有四張 { $rank }。
not-in-deck = { $rules }規則不使用 { $card }。
hand-count = 只能有 1 到 { $most } 手牌，現在是 { $found } 手。
too-few-hands = 請給至少兩手牌，中間用 { CODE("對") } 或 { CODE("vs") } 隔開。
fits-rules = 這些牌可以用{ $rules }規則來算。
bad-suit-order = 看不懂花色順序 { $name }。請寫成 { CODE("黑桃>紅心>方塊>梅花") } 這樣。
hand-size = 依{ $rules }規則，{ $hand } 號應有 { $wanted } 張牌，現在是 { $found } 張。
board-size = 公牌應有 3 到 5 張，現在是 { $found } 張。
board-unwanted = { $rules }規則沒有公牌，也不能算勝率。
board-needed = { $rules }需要在 { OPTION("board") } 填 3 到 5 張牌。
deck-too-small = 依{ $rules }規則最多只能發 { $seats } 手。
suits-needed = 這要比花色才能決定，請寫上花色。
suits-wanted = 公牌和死牌需要寫上花色。
game-needs-rules = { $rules }規則不能發 { CODE($game) }。{ OPTION("game") } 和 { OPTION("rules") } 只填一個即可。
bad-range = 從第 { $at } 個字元起既不是手牌，也不是 { CODE("76s-32s") }、{ CODE("15%") } 這樣的範圍。
bad-weight = 第 { $at } 個字元處的權重不明確。每手牌最多一個權重，如 { CODE("AKo:0.5") } 或 { CODE("AKo:50%") }。
unpaired-weight = 第 { $at } 個字元處的權重標記沒有成對，請寫成 { CODE("[50]AKo[/50]") }。
loose-percentage = 第 { $at } 個字元處的百分比可能是權重，也可能指最強的起手牌。權重請寫成 { CODE("AKo:50%") }，否則請用逗號或 { CODE("vs") } 隔開。
bad-percentage = 第 { $at } 個字元處的比例超過了 100%。
percentage-needs-holdem = 第 { $at } 個字元處的比例依德州撲克的起手牌排序，不適用於這套規則，請直接列出手牌。
empty-range = 從第 { $at } 個字元起的範圍是空的。
second-range = 這裡只能填一個範圍，但第 { $at } 個字元起是另一個。多個範圍請用 { COMMAND("odds") }。
call-over-pot = { OPTION("pot") } 包含對手的下注，不會比 { OPTION("call") } 小。
not-a-history = 這不是牌譜。請提供 PokerStars、GGPoker、Winamax、partypoker、888 或 Winning Poker 的英文牌譜。
history-too-long = 牌譜最大 { $most } KB，請只傳要看的那幾手。
history-other-game = 只能復盤德州撲克、短牌和奧馬哈。
history-no-cards = 這手牌沒有人亮出底牌。
history-bad-cards = { $text } 讀不成牌。
history-short-deck = 這是短牌的牌譜，卻出現了 { $card }。
history-too-many-cards = { $player } 有 { $found } 張底牌，但這種玩法只發 { $most } 張。
history-too-many-players = 這手牌的人數超過了一桌的上限。
history-cut-short = 公牌只有 { $found } 張，但這手牌還沒打完，請貼上完整的牌譜。
history-board-conflict = 公牌前後不一致：一處是 { $one }，另一處是 { $other }。
history-board-missing = 這手牌發了 { $expected } 次公牌，文字裡只有 { $found } 次，請貼上完整的牌譜。
history-winner-missing = 文字裡沒有贏家，請貼上完整的牌譜。
in-hand = 第 { $number } 手：{ $message }
text-and-file = { OPTION("text") } 和 { OPTION("file") } 只填一個即可。
unreadable-file = 無法讀取 { $path }：{ $reason }
not-fetched = 無法從 Discord 取得檔案，請重新上傳。
unparted-ranges = 多位玩家請寫 { $players }；同一個範圍請寫 { $range }。
hands-only = { $rules }只接受有花色的完整手牌或 { CODE("random") }，不接受範圍。
range-blocked = 剩下的牌發不出第 { $hand } 個範圍。
ranges-impossible = 一副牌無法同時發出這些範圍。
ranges-tangled = 這些範圍衝突太多，2 秒內算不完。請減少人數或放寬範圍。
unknown-zone = { $name } 不是時區。請填寫大城市或時差，如 { CODE("台北") } 或 { CODE("UTC+8") }。
too-few-puzzles = { $found ->
        [0] 沒有符合條件的題目。
       *[other] 符合條件的題目只有 { $found } 題。
    }請換個難度或目標，或減少題數。
too-rare-puzzles = 這樣的題目太少，2 秒內找不齊。請換個難度或目標，或減少題數。
wild-needs-one-answer = 「找出所有解法」要用有解的題目，不能選盲發。
no-game = 這裡沒有進行中的題目。用 { COMMAND("24") } 開一局吧。
game-running = 這裡已經有一場遊戲了，可用 { COMMAND("stop") } 結束。
locked = 這組數字正在比賽中，不能偷看。請用 { COMMAND("answer") } 作答。
may-be-locked = 這組數字可能正在比賽中，而資料庫暫時連不上，無法確認。請稍後再試。
no-opponent = 請另選一位玩家單挑。
opponent-banned = 主持人已禁止這位玩家參加本伺服器的計分遊戲，不能單挑。
daily-unsolved = 請先解出今天的 { COMMAND("daily") }。
already-shared = 你已經分享過今天的成績了。
server-only = 這需要在已加入算牌的伺服器裡使用。{ COMMAND("practice") } 在哪裡都能玩。
discord-only = 這只能在 Discord 上使用。
channel-not-allowed = 本伺服器只能在 { $channels } 開局。
managers-only = 這需要「管理伺服器」權限。
bot-lacks = 算牌在這裡缺少開局所需的權限：{ $permissions }。
permission-view = 檢視頻道
permission-send = 傳送訊息
permission-threads = 在討論串中傳送訊息
cannot-post = 算牌無法在 { $channel } 發訊息，設定未儲存。請給它「檢視頻道」和「傳送訊息」權限。
too-late = 慢了一步，這一題已經結束。
too-late-by = 慢了一步，{ $player } 比你快 { $time }。
too-late-by-a-hair = 就差一點，{ $player } 搶先了一瞬間。
already-solved = 這一題你已經解出了。
already-accepted = 單挑已經開始了。
already-voted = 你已經投過票了。
not-started = 正在等對方應戰。
paused = 下一題馬上就來。
not-your-game = 你不是這場遊戲的玩家。
fits-no-puzzle = 沒有哪一題剛好是這幾個數，請對照題目再看看。
which-puzzle = 現在有好幾題，請在要答的那一題下面點「無解」。
out-of-round = 你誤判了「無解」，本題已出局。
always-solvable = 這一題有解。只有盲發才會出無解的題目。
no-hints-in-wild = 盲發沒有提示。
unstoppable = 這一題不能跳過，也不能結束。
hosts-only = 只有主持人可以這樣做，也就是有「管理伺服器」權限或主持身分組的人。
banned = 主持人已禁止你參加本伺服器的計分遊戲，仍可用 { COMMAND("practice") } 練習。
signing-up = 報名截止後淘汰賽才開始。
signup-over = 報名已截止。
knockout-full = 1,024 個名額已滿。
signup-unwanted = 只有淘汰賽需要 { OPTION("signup") }。
in-puzzle = 第 { $number } 題：{ $message }
own-unsolvable = { $puzzle } 無解。
same-numbers = 和前面某一題的數字相同。
too-many-solutions = 這題有 { $solutions } 種解法，本模式最多 { $most } 種。
too-many-puzzles = 出了 { $puzzles } 題，但這場比賽只能有 { $rounds } 題。
unclear-time = 看不懂時間 { $name }。請寫成 { CODE("18:30") }、{ CODE("週六晚上8點") }、{ CODE("2027-01-09 18:30") } 或 { CODE("10分鐘後") }。
not-ahead = 開始時間須在今後 { $days } 天內（依伺服器時區）。
schedule-full = 已有 { $most } 場比賽在等待，可用 { COMMAND("stop", scheduled: "true") } 取消。
not-scheduled = 這場比賽已經開始或已取消。
nothing-scheduled = 沒有等待開始的比賽。
no-results = 沒有可查看的成績。主持人用 { COMMAND("challenge") } 辦的比賽，結束後成績保留 90 天。
no-season = 目前沒有賽季，主持人可用 { COMMAND("season start") } 開始。
season-running = 已有賽季在進行，可用 { COMMAND("season end") } 結束。
role-automatic = { $role } 由 Discord 或應用程式自動分配，不能頒發。請為冠軍新增一個身分組。
role-powerful = { $role } 有管理類權限，不能當獎勵。請關閉這些權限或另選一個：{ $permissions }。
role-new-powers = { $role } 有特殊權限（如釘選訊息、略過慢速模式），不能當獎勵。請關閉該權限或另選一個。
role-unmentionable = 無法通知 { $role }。請在「伺服器設定 → 身分組」裡允許任何人 @提及它，或另選一個。
role-makes-hosts = { $role } 是主持身分組，不能當獎勵，請另選一個。
role-is-prize = { $role } 是本賽季冠軍的獎勵，不能當主持身分組，請另選一個。
role-host-cannot = 你自己無權頒發 { $role }，請由有「管理身分組」權限的人來開始賽季。
role-bot-cannot = 頒發 { $role } 需要「管理身分組」權限。請在「伺服器設定 → 身分組」裡為算牌開啟，再試一次。
role-above-host = { $role } 不低於你最高的身分組，你自己無權頒發，請選一個更低的。
role-above-bot = 算牌只能頒發比自己低的身分組。請在「伺服器設定 → 身分組」裡把算牌拖到 { $role } 上方，再試一次。
not-a-player = 機器人不參賽。
not-banned = 這名玩家沒有被禁賽。
file-too-large = 試算表太大，Discord 傳不了。架設機器人的人可以在終端機匯出。
discord-silent = Discord 沒有回應，未儲存。請稍後再試。
outdated-button = 這個按鈕已失效，請重新使用指令。
nothing-to-read = 這則訊息裡沒有牌，也沒有數字。
partly-read = 這則訊息只讀懂了 { $read }，後面還有牌或數字：{ $rest }。請只輸入要算的那些。
message-two-readings = 這則訊息可能是 { $one }，也可能是 { $other }。請輸入你要的那一種。
try-omaha = 四到六張底牌是奧馬哈，請把 { OPTION("rules") } 設為 { CODE("奧馬哈") }。
bot-not-added = 這需要先把算牌機器人加入本伺服器，請管理員加入。{ COMMAND("practice") } 在哪裡都能玩。
thread-locked = 這個討論串已鎖定，算牌無法在這裡開局。
thread-private = 這是私人討論串，算牌不在其中。請先在這裡提及算牌把它加進來，再試一次。
puzzle-forfeited = 你開始做這一題後刪除了資料，不能再作答。
puzzle-looked-up = 這道題開放期間你查過這幾個數字，所以不能得分。
with-error-id = { $message }（錯誤 { $id }）
busy = 算牌正忙，請稍後再試。
store-failed = 連不上資料庫，請稍後再試。
bug = 我們這邊出了點問題。

## 執行機器人的人

cmd-suanpai = 玩24點、比牌型的 Discord 機器人。不加指令就是執行機器人
cmd-chat = 在終端機裡玩，不需要權杖
cmd-setup = 在 Discord 上建立機器人並儲存權杖
cmd-invite = 顯示把機器人加入伺服器的連結
cmd-doctor = 檢查權杖、應用程式、閘道、資料庫和規則檔
cmd-backup = 把整個資料庫備份到新檔案，不必停機
cmd-restore = 從備份還原資料庫，須先停止機器人
cmd-completions = 輸出 shell 的自動補全指令稿
opt-backup-file = 要建立的檔案
opt-restore-file = backup 寫出的檔案
opt-replace = 覆寫現有的資料
opt-shell = 哪一種 shell
opt-json = 每個指令輸出一個 JSON 物件
opt-lang = 語言，如 zh-TW、zh-CN 或 en
opt-config = 讀取這個設定檔
opt-server = 查看這個伺服器的排行榜
opt-help = 顯示說明
opt-version = 顯示版本

heading-usage = 用法：
heading-commands = 指令
heading-arguments = 參數
heading-options = 選項
heading-global-options = 通用選項

setup-steps =
    1. 開啟 https://discord.com/developers/applications ，按 New Application（新增應用程式）。
    2. 在 Installation（安裝）頁，把 User Install 也勾起來，這樣大家在哪裡都能比牌、求解。
    3. 同一頁的 Guild Install 下，在 Scopes 加上 `bot`，這樣伺服器加入指令時會連機器人一起加入。
    4. 想讓頻道裡直接打的算式也算答案，就在 Bot（機器人）頁開啟 Message Content Intent。
    5. 在 Bot 頁按 Reset Token（重設權杖），複製權杖。
setup-prompt = 貼上權杖（不會顯示出來）：
setup-no-token = 沒有輸入權杖，未做任何變更。
setup-saved = 這是 { $bot } 的權杖，已儲存到 { $file }。
setup-env-file = 這個資料夾的 { $file } 優先生效，裡面的權杖也已更換。
setup-variable-wins = 環境變數 { $variable } 是另一個權杖，而且優先生效，請把它移除。
setup-left-to-mend = 還有一個地方要改：{ $fault }
setup-last-steps =
    6. 邀請機器人：{ $link }
    7. 啟動：suanpai

no-token = 還沒有權杖（DISCORD_TOKEN）。請執行 `suanpai setup` 取得，或用 `suanpai chat` 直接在終端機裡玩。
token-refused = Discord 不接受這個權杖。請在開發者入口網站的 Bot 頁重設權杖，再執行 `suanpai setup`。
intent-refused = Discord 不允許讀取訊息內容。請在開發者入口網站的 Bot 頁檢查 Message Content Intent，再重新啟動。
too-few-shards = Discord 一直拒絕某個分片，{ $shards } 個分片不夠。請移除 SUANPAI_SHARDS 或調高總數，再重新啟動。
few-starts-left = 今天只能再連線閘道 { $starts } 次，用完後 Discord 會重設權杖。請停掉反覆重啟機器人的程式，等一天再試。
gateway-unreachable = 連不上閘道 { $place }：{ $reason }。閘道不走 HTTPS_PROXY，需要直接連線，或開啟代理軟體的 TUN 模式。
commands-refused = Discord 拒絕註冊指令：{ $reason }
discord-unreachable = 連不上 Discord：{ $reason }
discord-failed = 已連上 Discord，但請求失敗：{ $reason }
discord-rate-limits = Discord 要求這個位址等待 { $time }：{ $reason }。等待很久通常是因為和其他機器人共用了位址。
gateway-closed = 閘道 { $place } 有回應，但隨即關閉了連線：{ $reason }
cannot-listen = 無法監聽 { $place }：{ $reason }
cannot-open-database = 無法開啟資料庫 { $place }：{ $reason }
trying-again = { $fault }（{ $seconds } 秒後重試）
endpoint-url-set = Discord 把指令送到了某個網址，機器人收不到。請在開發者入口網站的 General Information 頁清空 Interactions Endpoint URL。
code-grant-required = 邀請連結無法加入機器人。請在開發者入口網站的 Bot 頁關閉 Requires OAuth2 Code Grant。
no-guild-install = 伺服器無法加入機器人。請在開發者入口網站的 Installation 頁勾選 Guild Install。

doctor-ok = 正常
doctor-note = 建議
doctor-fail = 故障
doctor-subject = { $subject ->
        [config] 設定檔
        [rules] 規則
        [variants] 玩法
        [database] 資料庫
        [token] 權杖
        [delivery] 指令傳送
        [invite] 邀請
        [install] 安裝
        [intent] 訊息內容
        [clock] 時鐘
        [gateway] 閘道
        [commands] 指令
       *[discord] Discord
    }
doctor-no-config = { $file }（不存在，也不必有）
doctor-database = { $database }：{ $reason }。
doctor-no-token = 還沒有設定，請執行 `suanpai setup`。
doctor-token = 屬於 { $bot }
doctor-gateway = { $url }，建議 { $shards } 個分片，今天還能連線 { $starts } 次
doctor-clock = 與 Discord 一致
doctor-clock-fast = 比 Discord 快 { $seconds } 秒。遊戲以 Discord 的時間為準，但日誌不是。請開啟時間同步。
doctor-clock-slow = 比 Discord 慢 { $seconds } 秒。遊戲以 Discord 的時間為準，但日誌不是。請開啟時間同步。
doctor-registered = { $count } 個都已註冊
doctor-unregistered = 有 { $count } 個會在機器人啟動時註冊
doctor-delivery = 指令經由閘道送達
doctor-no-bot-scope = Discord 的「新增應用程式」按鈕只會加入指令，不含機器人。請在開發者入口網站 Installation 頁的 Guild Install 下加上 `bot`。
doctor-no-user-install = 大家無法在別處比牌、求解。請在開發者入口網站的 Installation 頁勾選 User Install。
doctor-intent-on = 可以在頻道裡直接打字作答
doctor-intent-off = 不能在頻道裡直接打字作答。需要的話，請在開發者入口網站的 Bot 頁開啟 Message Content Intent。

backup-written = 已把 { $database } 的 { $rows } 筆資料寫入 { $file }。
backup-restored = 已把 { $rows } 筆資料還原到 { $database }。
backup-failed = 無法把 { $database } 備份到 { $file }：{ $reason }。
restore-failed = 無法把 { $file } 還原到 { $database }：{ $reason }。
check-database-url = { $fault }請檢查 DATABASE_URL。
file-exists = 這個檔案已存在
backup-interrupted = 備份被中斷了
database-silent = 資料庫沒有回應
database-missing = 那裡沒有算牌的資料庫
database-empty = 裡面沒有資料
database-in-use = 資料庫正在使用中，請先停止機器人
database-newer = 資料庫來自較新版本的算牌，未做變更
database-has-data = 資料庫裡已有資料，要覆寫請加 --replace
disk-full = 磁碟已滿
not-a-backup = 這不是算牌的備份檔
backup-newer = 備份來自較新版本的算牌
backup-empty = 備份裡沒有資料
backup-rounded = 備份裡的 ID 被捨入過，jq 處理大數字時會這樣
backup-shared-key = 備份已損毀：有兩筆的主鍵相同，可能是 ID 被 jq 捨入了
backup-cut-short = 備份不完整，只到第 { $rows } 筆資料
backup-damaged = 備份的第 { $line } 行已損毀（{ $detail }）

bad-setting = 設定 `{ $key }`（{ $variable }）是 { $value }，應為{ $wanted }
bad-secret-setting = 設定 `{ $key }`（{ $variable }）應為{ $wanted }
unknown-setting = 沒有 `{ $key }` 這個設定，只有 { $known }
wanted-one-of = 下列之一：{ $choices }
wanted-url = 以 http:// 或 https:// 開頭的網址
wanted-shards = 類似 0-3/8 的寫法，也就是 8 個分片中的 0 到 3 號
wanted-database = 不帶選項的 sqlite://路徑，或 postgres://使用者:密碼@主機/資料庫；密碼裡的 / ? # @ 要寫成 %2F %3F %23 %40
wanted-address = 連接埠，或位址加連接埠
wanted-level = 下列之一：error, warn, info, debug, trace
file-not-toml = 第 { $line } 行不是有效的 TOML（{ $reason }）
file-not-text = `{ $key }` 應為加上引號的文字，現在是 TOML 的 { $kind }
file-no-assignment = 第 { $line } 行不是 名稱=值 的格式
file-replaces-classic = 經典玩法不能取代，請替這個檔案換個名字
