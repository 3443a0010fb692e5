# Also for: zh zh-hans zh-sg

language-name = 简体中文

## 常用词

list-comma = 、
list-end = { $others }、{ $last }
seconds = { $seconds } 秒
minutes = { $minutes } 分 { $seconds } 秒
whole-minutes = { $minutes } 分钟
hours = { $hours } 小时 { $minutes } 分
whole-hours = { $hours } 小时
in-time = { $time }后
you = 你
points = { $points } 分
labelled = { $label }：{ $text }
page-of = 第 { $page } 页，共 { $pages } 页

## 命令

cmd-24 = 求解24点、验算答案，或来一局抢答
cmd-solve = 列出一组数字的所有解法
cmd-deal = 洗一副牌，发几手，看谁赢
cmd-hand = 看看一手牌是什么牌型、有多大
cmd-compare = 比较两到十手牌的大小
cmd-odds = 计算手牌或范围的胜率
cmd-range = 画出一个范围，看它在公共牌上中了什么
cmd-replay = 复盘一手牌谱，看每条街的胜率
cmd-challenge = 在本频道或整个服务器开一场24点
cmd-answer = 回答当前的题目
cmd-hint = 私下要个提示，得分减半
cmd-skip = 跳过这道题，或投票跳过
cmd-stop = 结束这场游戏，或投票结束
cmd-daily = 挑战每日一题，看到题目即开始计时
cmd-practice = 自己一题接一题地练习
cmd-duel = 找人单挑，五局三胜，计等级分
cmd-leaderboard = 查看本服务器的排行榜
cmd-stats = 查看玩家的胜场、用时、连续天数和等级分
cmd-results = 查看上一场主持赛的完整成绩
cmd-season = 举办赛季：单独的排行榜和冠军
cmd-season-start = 开始一个赛季，所有人从零分起步
cmd-season-show = 查看当前赛季和历届冠军
cmd-season-end = 立即结束赛季并公布冠军
cmd-moderate = 主持人维护排行榜
cmd-moderate-adjust = 给玩家加分或扣分
cmd-moderate-void = 清除一名玩家的全部成绩
cmd-moderate-ban = 禁止一名玩家参加计分游戏
cmd-moderate-unban = 解除禁赛
cmd-moderate-log = 查看管理记录
cmd-moderate-export = 把整个排行榜导出为表格
cmd-settings = 设置本服务器的算牌
cmd-settings-show = 查看当前设置
cmd-settings-language = 选择游戏公开消息的语言
cmd-settings-timezone = 选择每天、每周、每月按哪个时区起算
cmd-settings-rules = 选择比牌的默认规则
cmd-settings-big-two = 设置本服务器的锄大地桌规；全部留空则清除
cmd-settings-variant = 选择游戏和每日一题默认用哪种24点玩法
cmd-settings-channels = 添加或移除可开局的频道；留空则不限
cmd-settings-daily = 选择发布每日战报的频道；留空则关闭
cmd-settings-event = 举办或修改每周活动；全部留空则关闭
cmd-settings-host-role = 选择可主持全服游戏的身份组；留空则清除
cmd-settings-cap = 限制每人每天从成员开的局里得到的榜单积分
cmd-settings-teams = 把身份组设为队伍，或取消
cmd-settings-reset = 恢复所有默认设置
cmd-privacy = 查看或删除你的数据
cmd-privacy-export = 把你的全部数据导出为文件
cmd-privacy-delete = 删除你的全部数据
cmd-help = 看例子学命令，或查规则
menu-solve = 算24点或比牌

opt-numbers = 两到六个数字或牌，如 3 3 8 8；留空则开始抢答
opt-solve-numbers = 两到六个数字或牌，如 3 3 8 8
opt-target = 要算出的数（默认 24，或随玩法而定）
opt-variant = 24点的玩法
opt-answer = 要验算的答案，如 8/(3-8/3)
opt-private = 回复仅自己可见
opt-players = 发几家（默认 2，锄大地 4）
opt-game = 发什么牌（默认随规则而定）
opt-rules = 使用的规则
opt-topic = 要查看的比牌规则或24点玩法
opt-suits = 花色大小，如 黑桃>红心>梅花>方块
opt-runs = 带 2 的顺子怎么算
opt-flushes = 能不能出同花
opt-triples = 能不能单出三条
opt-seed = 同一个数字总是发出同样的牌
opt-hand-cards = 手牌，如 黑桃AKQJ10
opt-board = 公共牌，如 2c 7d 9h
opt-compare-hands = 各家的牌或牌型，如 AsKs 对 QhQd、葫芦 对 顺子
opt-odds-hands = 手牌或范围，如 AsKs 对 QQ+,AKo
opt-dead = 已知不会再出现的牌
opt-pot = 底池（含 1 号面对的下注）
opt-call = 1 号跟注要多少
opt-range = 一个范围，如 15% 或 QQ+,AKs:0.5
opt-text = 粘贴的牌谱；在终端则是文件名，- 表示标准输入
opt-file = 牌谱文件，最大 100 KB
opt-hand = 有多手牌时看第几手
opt-mode = 游戏模式（默认抢答）
opt-difficulty = 题目难度（默认任意有解的题）
opt-rounds = 题数；淘汰赛为每场的题数（默认 3）
opt-puzzles = 主持人自己出题，如 3 3 8 8; 1 5 5 5
opt-starts = 定时开始（服务器时区），如 18:30 或 周六晚上8点
opt-scheduled = 列出还没开始的比赛，以便取消
opt-signup = 淘汰赛的报名秒数（默认 300）
opt-seconds = 每题秒数：10 到 600；全服挑战最长 7 天
opt-cards = 每题几个数（默认 4，或随玩法而定）
opt-expression = 你的答案，如 8/(3-8/3)
opt-opponent = 要挑战的人
opt-period = 时间范围（默认总榜）
opt-leaderboard-board = 榜单（默认积分）
opt-user = 查看谁（默认自己）
opt-language = 语言
opt-zone = 城市或时区，如 北京 或 UTC+8
opt-channel = 频道
opt-role = 身份组
opt-day = 周几开始（默认周六）
opt-hour = 几点开始，按服务器时区（默认 12）
opt-hours = 持续几小时，最长一整周（默认 24）
opt-clear = 取消活动的难度或通知身份组
opt-points = 每天最多几分，0 为不限（默认 100）
opt-season-start-name = 赛季名称
opt-days = 持续几天（默认 30）
opt-season-start-role = 奖给冠军的身份组，算牌需要“管理身份组”权限
opt-repeat = 结束后自动开始下一季
opt-moderate-adjust-user = 玩家
opt-moderate-adjust-points = 加几分；负数为扣分
opt-moderate-void-user = 玩家
opt-moderate-ban-user = 玩家
opt-moderate-unban-user = 玩家
opt-moderate-export-board = 榜单（默认积分）
opt-csv = 以表格输出成绩
opt-settings-event-role = 开始时要提醒的身份组，须允许任何人提及

name-cmd-24 = 24点
name-cmd-solve = 求解
name-cmd-deal = 发牌
name-cmd-hand = 牌型
name-cmd-compare = 比牌
name-cmd-odds = 胜率
name-cmd-range = 范围
name-cmd-replay = 复盘
name-cmd-challenge = 比赛
name-cmd-answer = 作答
name-cmd-hint = 提示
name-cmd-skip = 跳过
name-cmd-stop = 结束
name-cmd-daily = 每日一题
name-cmd-practice = 练习
name-cmd-duel = 单挑
name-cmd-leaderboard = 排行榜
name-cmd-stats = 战绩
name-cmd-results = 成绩
name-cmd-season = 赛季
name-cmd-season-start = 开始
name-cmd-season-show = 查看
name-cmd-season-end = 结束
name-cmd-moderate = 管理
name-cmd-moderate-adjust = 调分
name-cmd-moderate-void = 清除
name-cmd-moderate-ban = 禁赛
name-cmd-moderate-unban = 解禁
name-cmd-moderate-log = 记录
name-cmd-moderate-export = 导出
name-cmd-settings = 设置
name-cmd-settings-show = 查看
name-cmd-settings-language = 语言
name-cmd-settings-timezone = 时区
name-cmd-settings-rules = 规则
name-cmd-settings-big-two = 桌规
name-cmd-settings-variant = 玩法
name-cmd-settings-channels = 频道
name-cmd-settings-daily = 战报
name-cmd-settings-event = 活动
name-cmd-settings-host-role = 主持
name-cmd-settings-cap = 上限
name-cmd-settings-teams = 队伍
name-cmd-settings-reset = 重置
name-cmd-privacy = 隐私
name-cmd-privacy-export = 导出
name-cmd-privacy-delete = 删除
name-cmd-help = 帮助

name-opt-numbers = 数字
name-opt-target = 目标
name-opt-answer = 答案
name-opt-variant = 玩法
name-opt-private = 私密
name-opt-players = 人数
name-opt-game = 发法
name-opt-rules = 规则
name-opt-cards = 张数
name-opt-hand-cards = 手牌
name-opt-board = 公共牌
name-opt-leaderboard-board = 榜单
name-opt-moderate-export-board = 榜单
name-opt-hands = 手牌
name-opt-dead = 死牌
name-opt-pot = 底池
name-opt-call = 跟注
name-opt-range = 范围
name-opt-text = 牌谱
name-opt-file = 文件
name-opt-hand = 第几手
name-opt-mode = 模式
name-opt-difficulty = 难度
name-opt-rounds = 题数
name-opt-seconds = 秒数
name-opt-puzzles = 题目
name-opt-starts = 开始时间
name-opt-scheduled = 定时赛
name-opt-signup = 报名秒数
name-opt-expression = 算式
name-opt-opponent = 对手
name-opt-period = 时段
name-opt-user = 玩家
name-opt-name = 名称
name-opt-days = 天数
name-opt-role = 身份组
name-opt-repeat = 重复
name-opt-points = 分数
name-opt-language = 语言
name-opt-zone = 时区
name-opt-channel = 频道
name-opt-day = 星期
name-opt-hour = 几点
name-opt-hours = 时长
name-opt-clear = 清除
name-opt-suits = 花色
name-opt-runs = 顺子
name-opt-flushes = 同花
name-opt-triples = 三条
name-opt-topic = 主题

choice-game-five = 五张牌
choice-game-holdem = 德州扑克
choice-game-omaha = 奥马哈
choice-game-thirteen = 十三张
choice-runs-hong-kong = A2345 最大，23456 第二
choice-runs-taiwan = 23456 最大，A2345 最小
choice-runs-two-to-six = 23456 最大，A2345 第二
choice-runs-poker = A2345 最小，23456 第二小
choice-runs-jack-to-two = JQKA2 最大，其他顺子不能带 2
choice-runs-no-twos = 顺子不能带 2
choice-flushes-yes = 可以出同花
choice-flushes-no = 不能出同花
choice-triples-yes = 可以单出三条
choice-triples-no = 不能单出三条
choice-mode-race = 抢答
choice-mode-all = 找全解法
choice-mode-server = 全服挑战
choice-mode-knockout = 淘汰赛
choice-mode-daily = 每日24点
choice-mode-duel = 单挑
choice-mode-practice = 练习
choice-difficulty-easy = 简单
choice-difficulty-medium = 中等
choice-difficulty-hard = 困难
choice-difficulty-expert = 专家
choice-difficulty-wild = 盲发：可能无解
choice-period-day = 今日
choice-period-week = 本周
choice-period-month = 本月
choice-period-all = 总榜
choice-period-season = 本赛季
choice-period-last-week = 上周
choice-period-last-month = 上月
choice-period-last-season = 上赛季
choice-board-points = 积分
choice-board-daily = 每日一题
choice-board-duels = 单挑
choice-board-teams = 队伍
choice-language-auto = 跟随服务器在 Discord 的语言
choice-day-monday = 周一
choice-day-tuesday = 周二
choice-day-wednesday = 周三
choice-day-thursday = 周四
choice-day-friday = 周五
choice-day-saturday = 周六
choice-day-sunday = 周日
choice-clear-difficulty = 难度
choice-clear-role = 身份组

help-24-title = 24点
help-24 =
    每个数用一次，用加减乘除算出 24。
    { COMMAND("24") } 开始抢答
    { COMMAND("answer", expression: "8/(3-8/3)") } 作答
    { COMMAND("solve", numbers: "3 3 8 8") } 列出所有解法
    { COMMAND("challenge") } 多来几题，或全服一起玩
    { COMMAND("daily") } 每日一题
    { COMMAND("practice") } 练习 · { COMMAND("duel") } 单挑
    { COMMAND("hint") } 提示 · { COMMAND("skip") } 跳过 · { COMMAND("stop") } 结束
    { COMMAND("leaderboard") } 排行榜 · { COMMAND("stats") } 战绩
    加上 { OPTION("variant") } 可选乘方、凑十等其他玩法。
help-hands-title = 比牌
help-hands =
    { COMMAND("deal", players: "4") } 发四手牌
    { COMMAND("hand", cards: "黑桃AKQJ10") } 看牌型
    { COMMAND("compare", hands: "33344 对 22255") } 比大小
    { COMMAND("odds", hands: "AsKs 对 QQ+") } 算胜率
    { COMMAND("range", range: "15%") } 画范围
    { COMMAND("replay") } 复盘牌谱
    还可以填 { OPTION("board") }，或用 { OPTION("rules") } 改成奥马哈、短牌或锄大地。
help-topics = { COMMAND("help", topic: "锄大地（香港）") } 可查规则。命令都有中文名，如 { CODE("/求解") }、{ CODE("/比牌") }。
help-locks = { COMMAND("solve") } 不会解正在比赛的题。这只防君子：别处也有求解器。
help-hosts = 主持人可用 { COMMAND("challenge") }、{ COMMAND("results") }、{ COMMAND("season start") } 和 { COMMAND("moderate log") } 办比赛。
help-more = { COMMAND("settings show") } 供管理员使用；{ COMMAND("privacy export") } 和 { COMMAND("privacy delete") } 管理你的数据。
chat-welcome = { BOLD("算牌 Suanpai") } · 试试 { COMMAND("24") }、{ COMMAND("deal") } 或 { COMMAND("help") }。直接输入算式即可作答，{ CODE("/quit") } 退出。

## 按钮

button-answer = 作答
button-keypad = 点按作答
button-undo = 撤销
button-clear = 重来
button-submit = 提交近似答案
button-next-puzzle = 下一题
button-hint = 提示
button-skip = 跳过
button-no-solution = 无解
button-accept = 应战
button-decline = 拒绝
button-rematch = 再战一场
button-join = 报名
button-withdraw = 取消报名
button-my-match = 我的对局
button-all-matches = 全部对局
button-results = 完整成绩
button-players = 选手
button-puzzles = 题目
button-earlier-game = 上一场
button-board = 排行榜
button-cancel = 取消
button-end-season = 结束赛季
button-void = 清除成绩
button-play-again = 再来一局
button-deal-again = 再发一次
button-odds = 看胜率
button-order = 看完整的牌型大小
button-ask-under = 按{ $rules }算
button-share = 分享到频道
button-daily = 挑战今日题目
button-previous = 上一页
button-next = 下一页
button-delete = 删除我的数据
button-confirm-stop = 结束游戏
button-confirm-skip = 跳过这道题
button-reset = 恢复默认设置
button-invite = 把算牌添加到本服务器
form-label = 你的答案
keypad-help = 依次点一个数、运算符、另一个数。

## 解法与答案

solution-count = { $count } 种解法 · { $level }
more-solutions = 解法不止这些，这里只列出最容易的 { $listed } 种。
rpn-label = 每种解法后附逆波兰表达式（RPN）。
private-daily = 这会泄露每日一题，所以只有你能看到。
no-solution-nearest = 无解。最接近的是：
no-solution-words = 无解, 没有解, 算不出
has-solution = 这道题有解。
glued = { $number } 是把两个数拼在了一起，不能这样用。
extra-number = 题目里没有 { $number }。
reused-number = { $number } 用多了。
missing-numbers = 每个数都要用上，还差 { $numbers }。
division-by-zero = 不能除以零。
wrong-value = 这个算式等于 { $value }，不是 { $target }。
false-step = 有一步算错了：{ $expression } 等于 { $value }。
unused-result = 算出的 { $value } 后面没有用到。
only-operators = 只能用{ $operators }。
no-powers = 这里不能这样乘方或开方，只能用{ $operators }。
no-floor-division = 不能用 { CODE("//") }。请用 { CODE("/") }，中间可以出现分数。
no-factorials = 不能用阶乘，只能用{ $operators }。
inexact-division = { $left } ÷ { $right } 除不尽，这种玩法不能出现分数。
fractional-exponent = 指数必须是整数，{ $value } 不是。
inexact-root = { $value } 开方开不尽。
no-such-factorial = 只有非负整数才有阶乘，{ $value } 没有。
zero-to-the-zero = 0 的 0 次方没有意义。
value-too-large = 中间结果太大了：分子和分母最大是 1,000,000。
variant-allows = “{ $variant }”玩法可以这样算：{ $command }
variant-solves = 按“{ $variant }”玩法有解：{ $command }
variant-deals = 每题 { $count } 个数，从 { $deck } 里抽。
variant-play = 用 { $command } 开一局。
no-decimals = 小数只能是前面某一步的精确结果。
two-readings = 这个写法有两种理解，请加上括号或乘号。
unclear-division = “除”有两种理解，请写“除以”或 ÷。
number-expected = 第 { $at } 个字符处少了一个数。
operator-expected = 第 { $at } 个字符处少了运算符。
unmatched-bracket = 第 { $at } 个字符处的括号没有配对。
too-deep = 括号最多嵌套 { $depth } 层。
too-large = 第 { $at } 个字符处的数太大了，无法计算。

## 牌型

rank-one = { $rank }
rank-many = { $rank }
described-over = { $category }，{ $first } 带 { $second }
described-and = { $category }，{ $first } 和 { $second }
described-set = { $category } { $first }
described-high = { $category }，{ $first } 大
unplayable = 不成牌型
board = 公共牌：{ $cards }
best-five = 成牌：{ $cards }
best-low = 低牌：{ $cards }
no-low = 没有低牌
high-and-low = 高牌归 { $high } 号，低牌归 { $low } 号
rules-used = 规则：{ $rules }
rules-used-with-house = 规则：{ $rules }，含本服务器的桌规
read-as-mixed-suits = 未写花色，按杂色计
separate-decks = 有重复的牌，按各用一副牌计
beats-hands = 大过 { BOLD($share) } 的{ $size ->
        [1] 单张
        [2] 对子
       *[other] {" "}{ $size } 张牌组合
    }
beats-holdings = 大过对手 { BOLD($share) } 的可能底牌
unbeatable = { BOLD("没有更大的牌") }
beaten-only-by = 只有{ $categories }能压过它
rank-of = 牌力第 { $rank } 级，共 { $ranks } 级
hand-wins = { $hands } 号赢
hands-tie = { $hands } 号打平
hand-leads = { $hands } 号领先
hands-level = { $hands } 号暂时打平
no-winner = 比不出大小
by-unopposed = { $others ->
        [1] 对方的牌不成牌型。
       *[other] 其他人的牌都不成牌型。
    }
by-category = { $winner }大过{ $other }。
by-bomb = { $winner }可以压过所有更小的牌，包括{ $other }。
by-nothing = 同为{ $category }，分不出大小。
by-set = 同为{ $category }，{ $winner } 大过 { $other }。
by-card = 同为{ $category }，{ $winner } 大过 { $other }。
by-kicker = 同为{ $category }，踢脚 { $winner } 大过 { $other }。
by-suit = 同为{ $category }，{ $winner } 大过 { $other }；花色顺序是 { $order }。
by-run = 同为{ $category }；顺子的大小是 { $order }。
by-none-playable = 都不成牌型。
by-different-sizes = 张数相同才能比，{ $hands } 号的张数不同。
by-different-categories = 牌型相同才能比，{ $hands } 号的牌型不同。
usual-big-two = bigtwo-hk
seat = { $hand } 号
plays = { $plays } 手出完
no-split = 这手牌出不完
plays-first = { $hand } 号有 { $card }，先出
plays-alt = 按出法分好组的手牌
rules-lack = { $rules }没有{ $category }。
needs-more = 要出{ $category }，还差 { $more } 张牌。
run-not-allowed = 这不算顺子。顺子从小到大是 { $order }。
no-such-size = 一次只能出 { $sizes } 张。
category-wins = { $category }大
category-place = { $count } 种牌型里排第 { $place }
cards-decide = 牌型一样，要看具体是哪几张牌。
order-of-ranks = { BOLD("点数") }：{ $order }
order-of-suits = { BOLD("花色") }：{ $order }
suits-equal = { BOLD("花色") }：不分大小
order-of-runs = { BOLD("顺子") }：{ $order }
compares-by-size = 张数相同才能比。
compares-by-category = 牌型相同才能比。
bombs = { $categories }可以压任何更小的牌。
own-cards-play = 必须正好用 { $own } 张底牌。
low-half = 最好的低牌（{ $low }）分得一半底池。

odds-title = 胜率
dead-cards = 死牌：{ $cards }
range = { $range }（{ $count } 种组合）
random-hand = 随机手牌
chances = { $bar } { BOLD($equity) } · 胜 { $win } · 平 { $tie }
outs-to-lead = 补牌（{ $count } 张）：{ $cards }
outs-to-tie = 可追平（{ $count } 张）：{ $cards }
odds-exact = 精确值
odds-sampled = 抽样估算，误差 ±{ $margin }
halves = 高牌 { $high } · 低牌 { $low }
pot-odds = 底池 { $pot }，跟注 { $call }，需要 { BOLD($needed) } 的胜率。{ $verdict }
call-is-good = 1 号的胜率够了。
call-is-bad = 1 号的胜率不够。
call-is-close = 1 号的胜率刚好持平。
range-read-as = 即 { $range }
range-size = { $count } 种组合，占全部手牌的 { $share }
range-made = { BOLD("细分") }：{ $list }
range-draws = { BOLD("听牌") }：{ $list }
grid-alt = 起手牌表：{ $size }
nickname-nut-flush = 坚果同花
nickname-broadway = 百老汇顺子
nickname-wheel = 轮子（最小顺子）
nickname-set = 暗三条
nickname-trips = 明三条
nickname-top-two-pair = 顶两对
nickname-top-and-bottom-pair = 顶底两对
nickname-bottom-two-pair = 底两对
nickname-overpair = 超对
nickname-top-pair = 顶对
nickname-middle-pocket-pair = 中等口袋对
nickname-second-pair = 第二对
nickname-third-pair = 第三对
nickname-fourth-pair = 第四对
nickname-bottom-pair = 底对
nickname-underpair = 小口袋对
nickname-overcards = 两高张
draw-flush-draw = 同花听牌
draw-backdoor-flush-draw = 后门同花听牌
draw-open-ended = 两头顺听牌
draw-gutshot = 卡顺听牌
history-title = 复盘
history-label = 粘贴牌谱
hand-of = 第 { $hand } 手，共 { $hands } 手，可用 { CODE("--hand") } 选择。
street-preflop = 翻牌前
street-flop = 翻牌
street-turn = 转牌
street-river = 河牌
equity-by-street = 胜率：{ $streets }
replay-best = { $players } 的牌最大：{ $hand }
replay-tie = { $players } 打平：{ $hand }
replay-alone = { $players }：{ $hand }
replay-low = 低牌最好的是 { $players }：{ $cards }
ended-before-flop = 这手牌在翻牌前就结束了
replay-folded = 这位玩家已弃牌，其他人的底牌都不知道。
replay-unknown = 另有 { $players } 人没有弃牌，但底牌未知。
replay-first-board = 这手牌发了不止一次，胜率按第一次算。

## 游戏

round-of = 第 { $round }/{ $rounds } 题
operators-basic = 加减乘除
operators-listed = {" "}{ $signs }{" "}
task = 每个数用一次，用{ $operators }算出 { $target }。
task-with-leftovers = 用{ $operators }算出 { $target }，每个数最多用一次，不必用完。
rule-exact-division = 除法必须整除。
rule-closest = 到时间还没人算中，相差 { $within } 以内最接近的人得一半分。
task-all = 共有 { BOLD($count) } 种解法，每种由最先找到的人得分。
ways = 共有 { BOLD($count) } 种解法。
task-server = 在任意频道用 { COMMAND("answer") } 作答，答案不会公开。
task-list = 在任意频道用 { COMMAND("answer") } 作答，顺序不限，答案不会公开。点题号可以单独查看该题。
each-target = 各题的目标数
server-puzzles = 全服挑战
ends = ⏳ 截止：{ $when }
how-to-stop = 用 { COMMAND("stop") } 结束游戏。
next-puzzle-in = { $seconds } 秒后出下一题。
puzzle-alt = 用 { $numbers } 算出 { $target }。
puzzle-list-alt = 上面列出的各道题目。
podium-alt = 领奖台和前三名的得分
invitation = ⚔️ { $challenger } 向 { $opponent } 发起单挑，最多 { $rounds } 局。
duel-accepted =
    ⚔️ { $opponent } 应战了，{ $challenger } 请准备！
    ⏳ 第一题：{ $when }
hint-operation = 💡 最后一步是{ $op ->
        [add] 加法
        [subtract] 减法
        [power] 乘方
        [multiply] 乘法
       *[divide] 除法
    }（{ $symbol }）。
hint-finish = 💡 { BOLD($shape) }，先算出 { $value }。
hint-side = 💡 { BOLD($shape) }，用剩下的数算出 { $other }。
hint-cost = 这道题你现在可得 { points }。
round-won = 🏆 { $player } 用时 { $time }获胜（+{ $points }）
round-won-by-nearest = 📏 { $player } 最接近（+{ $points }）
near-noted = 📏 { $value }，相差 { $away }。已记下；没人更接近就算你的，也可以接着试。
near-no-better = 📏 { $value }，相差 { $away }，没有比你之前的更接近，仍按之前的算。
solved-alone = ✅ 答对了，用时 { $time }
solved-privately =
    ✅ 答对了，用时 { $time }（+{ $points }）
    你是第 { $place } 个解出的。
found = ✅ { $player } 找到第 { $found }/{ $count } 种（+{ $points }）
capped = 已到每天 { $cap } 分的上限，多出的分只算在本局。
repeat = 这和 { $player } 找到的 { $expression } 是同一种解法。
false-claim = 这道题有解，你本题出局。
voted = 已投票：现有 { $votes } 票，需要 { $needed } 票。
confirm-stop = 这会为所有人结束比赛并公布解法，而且无法撤销。
confirm-skip = 这会为所有人结束 { $numbers } 这道题并公布解法，且无法撤销。
confirm-replace = 这会为所有人结束 { $numbers } 这道题并公布解法，另换一题；已经算出的对局成绩保留。无法撤销。
round-replaced = ⏭️ 已跳过，另换一题。
no-spare-puzzle = 这场淘汰赛的备用题已用完，这道题不能跳过。可用 { COMMAND("stop") } 结束比赛。
one-solution = 一种解法：{ $equation }
had-no-solution = 这道题无解。
hand-has-none = { BOLD($numbers) } 无解。
round-timed-out = ⏰ 时间到。
round-skipped = ⏭️ 已跳过。
round-over = 本题未解出。
round-misjudged = ❌ 这道题其实有解。
all-result = { $count } 种解法中找到了 { BOLD($found) } 种。
solved-by = { $solved ->
        [0] 无人解出。
       *[other] 共 { $solved } 人解出。
    }
other-solutions = 另有 { $count } 种：{ $solutions }
ended-idle = 连续两题无人作答，游戏结束。
ended-stopped = 游戏已结束。
ended-too-few = 报名不足两人，淘汰赛取消。
ended-gave-way = 主持人的比赛现在开始，本局结束。
ended-forfeit = 一方认输。
ended-declined = 单挑已取消。
ended-unanswered = 对方没有应战。
duel-won = { $player } 赢得单挑
duel-drawn = 双方战平
duel-unrated = 不计等级分：两人今天已打满三场计分单挑。
practice-over = 练习结束，共解出 { $solved } 题。
new-best = 这是你的最快纪录。
best-time = 你的最快纪录是 { $time }。
standings = 最终排名
standing = { $player } · { $points } · 答对 { $solves } 次，共 { $time }
standing-unsolved = { $player } · { $points }
more-players = 另有 { $count } 人。
daily-result = { BOLD($time) } · 暂列第 { $place } · 🔥 连续 { $streak } 天
daily-next = 下一题：{ $when }

## 榜单与设置

row-points = { $points } · { $wins } 胜
row-daily = { $solved } 题 · 平均 { $time }
row-duels = { $rating } · { $wins } 胜
row-team = { $points } · { $players } 人
teams-empty = 还没有队伍得分。用 { COMMAND("settings teams") } 可把身份组设为队伍。
board-empty = 还没有人上榜。用 { COMMAND("24") } 开一局吧。
your-place = 你的名次：{ $row }
stats-empty = 还没有解出过计分的题。
stats-points = 💎 { BOLD($points) } · 第 { $place } 名 · { $wins } 胜
stats-times = 解出 { $solves } 次 · ⚡ 最快 { $best } · ≈ 中位数 { $median }
stats-level = { $level }：最快 { $best } · 中位数 { $median }
stats-alt = 玩家的积分、胜场和用时
stats-dailies = 每日一题 { $solved } 题 · 🔥 连续 { $streak } 天（最长 { $best } 天）
stats-duels = 单挑等级分 { BOLD($rating) } · { $wins } 胜

settings-title = 设置
settings =
    { BOLD("语言") }：{ $language }
    { BOLD("时区") }：{ $zone }
    { BOLD("规则") }：{ $rules }
    { BOLD("锄大地桌规") }：{ $house }
    { BOLD("24点玩法") }：{ $variant }
    { BOLD("游戏频道") }：{ $channels }
    { BOLD("每日战报") }：{ $daily }
    { BOLD("每周活动") }：{ $event }
    { BOLD("主持身份组") }：{ $host }
    { BOLD("队伍") }：{ $teams }
    { BOLD("每日积分上限") }：{ $cap }
settings-anywhere = 不限
settings-off = 无
settings-event =
    { $channel }
    { "　" }每{ $day } { $hour } 开始，持续 { $time }
    { "　" }{ $puzzles }
    { "　" }下一场：{ $next }
event-puzzles = { $count } 题
private-here = 这里的回复只有你能看到；在 { $channels } 会公开。
confirm-reset = 这会把所有设置恢复为默认，且无法撤销。
channel-for-games = 这里可以玩24点，用 { COMMAND("24") } 开一局吧。
channel-for-recaps = 每天 { COMMAND("daily") } 的战报会发在这里。
channel-for-events = 每周的24点活动会在这里举行。

privacy-exported = 这是我们保存的关于你的全部数据。
privacy-confirm = 这会删除你在所有服务器的名字、积分、用时、连续天数和等级分，且无法恢复。已经开始的单挑和题目都算弃权。
privacy-deleted = 你的数据已全部删除。

## 比赛

knockout-rules = 按等级分配对，每场最多 { $rounds } 题，每题 { $time }，先算出的一方得一局。
signup-ends = ⏳ 报名截止：{ $when }
joined = ✅ 报名成功，目前 { $players } 人。
withdrawn = 已取消报名。
stage-name = { $players ->
        [2] 决赛
        [4] 半决赛
       *[other] { $players } 强赛
    }
stage-begins = ⏳ 第一题：{ $when }
players-through = 本轮共 { $players } 人。
match-pair = { $first } 对 { $second }
match-bye = { $player } 轮空
task-knockout = 答案不会公开，比对手先算出即可。
round-taken = ✅ 答对了，用时 { $time }（+{ $points }），这一局归你。
knockout-won = 🏆 { $player } 夺冠
you-are-champion = 🏆 你是冠军！
already-through = 你已晋级下一轮。
knocked-out = 你已被淘汰。
bracket-alt = 对阵图，选手以种子序号表示
game-coming = 📅 { $mode }，{ $channel }，{ $when }
on-servers-clock = 即 { $time }（{ $zone }）。
knockout-coming =
    📅 淘汰赛，{ $channel }
    开放报名：{ $signup }
    正式开赛：{ $play }
signup-on-servers-clock = { $time }（{ $zone }）开放报名。
game-missed =
    ⚠️ { $mode }已取消
    原定{ $when }开始，但当时算牌不在线。请用 { COMMAND("challenge") } 重新安排。
game-begun = ✅ 比赛已开始。
puzzles-kept-secret = 这条回复只有你能看到，题目不会提前泄露。
only-scheduled = 以下比赛还没到时间。
game-cancelled = 比赛已取消。
results-title = { $mode } · { $date } · { $players } 人
puzzle-figures = { $solved } 人解出 · 中位数 { $median }
puzzle-in-play = 第 { $number } 题在另一场比赛里也用到，暂不显示。
commonest = 最常见的解法（{ $count } 次）：{ $solution }
too-quick = ⚠️ 表示不到 { $time }就答对，快得不像真人，共 { $players } 人。只有主持人能看到。
column-place = 名次
column-name = 昵称
column-user = Discord 用户
column-team = 队伍
column-players = 人数
column-points = 积分
column-wins = 胜场
column-solved = 答对
column-seconds = 用时（秒）
column-rating = 等级分
column-gain = 等级分增减
column-too-quick = 过快次数
season-title = 🏁 { $season }
season-started = 赛季开始，所有人从零分起步，计分的游戏都算。
season-role = 冠军将获得 { $role }。
season-repeats = 每 { $days } 天自动开始新的一季。
season-over = 🏁 { $season } 落幕
season-won = 🏆 冠军：{ $champions }
role-not-given = ⚠️ 没能把 { $role } 颁给 { $player }。
role-not-taken = ⚠️ 没能收回 { $player } 的 { $role }。
role-trouble-powerful = 它现在有管理类权限，不能当奖励。请先关闭这些权限，再手动颁发。
role-trouble-forbidden = 这次请手动处理。请在“服务器设置 → 身份组”里给算牌“管理身份组”权限，并把它拖到这个身份组上方。
role-trouble-two-factor = 这次请手动处理。本服务器要求管理操作开启双重认证，运行算牌的人需要为自己的 Discord 账号开启。
role-trouble-gone = 身份组已被删除，或这位玩家已离开服务器。要换身份组，请重新 { COMMAND("season start") }。
role-trouble-unanswered = Discord 没有接受这次更改，请手动处理。
season-next = { $season } 已开始，截止：{ $when }
no-champion = 没有冠军
past-champions = 历届冠军
confirm-season-end = 这会立即结束 { $season } 并公布冠军，之后不再自动开始新赛季，而且无法撤销。
season-ended = ✅ { $season } 已结束。
confirm-void = 这会清除 { $player } 在本服务器的全部名次、成绩、用时、连续天数、等级分和冠军头衔，而且无法撤销。
logged-adjust = { $host } 调整了 { $player } 的积分：{ $points }
logged-void = { $host } 清除了 { $player } 的成绩
logged-ban = { $host } 对 { $player } 禁赛
logged-unban = { $host } 解除了 { $player } 的禁赛
ban-explained = 此人的答案不再算数，已有的积分保留，可用 { COMMAND("moderate void") } 清除。
log-title = 管理记录
log-empty = 最近一年没有记录。

## 错误

for-example = 例如：{ $example }
example-solve = { COMMAND("solve", numbers: "3 3 8 8") }
example-deal = { COMMAND("deal", players: "4", game: "holdem") }
example-hand = { COMMAND("hand", cards: "黑桃AKQJ10") }
example-compare = { COMMAND("compare", hands: "AsKs 对 QhQd", board: "2c7d9h") }
example-categories = { COMMAND("compare", hands: "葫芦 对 顺子") }
example-odds = { COMMAND("odds", hands: "AsKs 对 QQ+,AKo") }
example-range = { COMMAND("range", range: "QQ+,AKs:0.5", board: "Ah7d2c") }
example-answer = { COMMAND("answer", expression: "8/(3-8/3)") }

unknown-command = 没有 { $name } 这个命令，可用 { COMMAND("help") } 查看。
unknown-option = 这个命令不接受 { $name }。
missing-option = 这个命令需要填写 { $name }。
bad-value = { $option } 不能是 { $value }。
unreadable-option = 无法读取 Discord 发来的 { $name }，所以没有做任何更改。请重新选择。
bad-choice = { $option } 不能是 { $value }。可选：{ $choices }。
out-of-range = { $option } 须在 { $least } 到 { $most } 之间。
too-long = 超过了 { $most } 个字符的上限。
stray = 看不懂第 { $at } 个字符 { $found }。
stray-star = 看不懂第 { $at } 个字符 { $found }。算胜率时，整手未知的牌每张写一个星号，如 { CODE("AsAh vs **") }。
look-alike = 第 { $at } 个字符 { $found } 不是英文字母，请改用英文的 { $letter }。
not-a-number = 第 { $at } 个字符 { $found } 不是数字，也不是牌。
digit-run = 从第 { $at } 个字符起的数字可能是一个数，也可能是几张牌。请用空格隔开。
ambiguous-run = 这有几种读法：{ $readings }。请用空格隔开。
number-count = 一道题要有 { $least } 到 { $most } 个数，现在是 { $found } 个。
too-many-for-variant = 这种玩法最多 { $most } 个数，现在是 { $found } 个。
target-wanted = 这种玩法没有固定的目标，请填写 { OPTION("target") }。
number-too-large = 数字最大是 { $most }，{ $found } 太大了。
missing-suit = 第 { $at } 个字符处的牌没有花色。花色要么都写，要么都不写。
missing-rank = 第 { $at } 个字符处的花色没有点数。
missing-hand = 第 { $at } 个字符处的 { CODE("vs") } 两边都要有一手牌。
ambiguous-pair = 第 { $at } 个字符 { $found } 可能指对子，也可能指比牌。请在两手牌之间写 { CODE("vs") }。
ambiguous-rank = 从第 { $at } 个字符起的数字可能是一张牌，也可能是两张。请写成 A、J、Q、K，或加上空格。
duplicate-card = { $card } 出现了两次。
shared-card = { $card } 出现在两处，但只有一副牌。
fifth-of-rank = 一副牌里只有四张 { $rank }。
not-in-deck = { $rules }规则不使用 { $card }。
hand-count = 只能有 1 到 { $most } 手牌，现在是 { $found } 手。
too-few-hands = 请给出至少两手牌，中间用 { CODE("对") } 或 { CODE("vs") } 隔开。
fits-rules = 这些牌可以按{ $rules }规则来算。
bad-suit-order = 看不懂花色顺序 { $name }。请写成 { CODE("黑桃>红心>梅花>方块") } 这样。
hand-size = 按{ $rules }规则，{ $hand } 号应有 { $wanted } 张牌，现在是 { $found } 张。
board-size = 公共牌应有 3 到 5 张，现在是 { $found } 张。
board-unwanted = { $rules }规则没有公共牌，也不能算胜率。
board-needed = { $rules }需要在 { OPTION("board") } 里填 3 到 5 张牌。
deck-too-small = 按{ $rules }规则最多只能发 { $seats } 手。
suits-needed = 这要比花色才能定，请写上花色。
suits-wanted = 公共牌和死牌需要写上花色。
game-needs-rules = { $rules }规则不能发 { CODE($game) }。{ OPTION("game") } 和 { OPTION("rules") } 只填一个即可。
bad-range = 从第 { $at } 个字符起既不是手牌，也不是 { CODE("76s-32s") }、{ CODE("15%") } 这样的范围。
bad-weight = 第 { $at } 个字符处的权重不明确。每手牌最多一个权重，如 { CODE("AKo:0.5") } 或 { CODE("AKo:50%") }。
unpaired-weight = 第 { $at } 个字符处的权重标记没有配对，请写成 { CODE("[50]AKo[/50]") }。
loose-percentage = 第 { $at } 个字符处的百分比可能是权重，也可能指最强的起手牌。权重请写成 { CODE("AKo:50%") }，否则请用逗号或 { CODE("vs") } 隔开。
bad-percentage = 第 { $at } 个字符处的比例超过了 100%。
percentage-needs-holdem = 第 { $at } 个字符处的比例按德州扑克的起手牌排序，不适用于这套规则，请直接列出手牌。
empty-range = 从第 { $at } 个字符起的范围是空的。
second-range = 这里只能填一个范围，但第 { $at } 个字符起是另一个。多个范围请用 { COMMAND("odds") }。
call-over-pot = { OPTION("pot") } 包含对手的下注，不会比 { OPTION("call") } 小。
not-a-history = 这不是牌谱。请提供 PokerStars、GGPoker、Winamax、partypoker、888 或 Winning Poker 的英文牌谱。
history-too-long = 牌谱最大 { $most } KB，请只发要看的那几手。
history-other-game = 只能复盘德州扑克、短牌和奥马哈。
history-no-cards = 这手牌没有人亮出底牌。
history-bad-cards = { $text } 读不成牌。
history-short-deck = 这是短牌的牌谱，却出现了 { $card }。
history-too-many-cards = { $player } 有 { $found } 张底牌，但这种玩法只发 { $most } 张。
history-too-many-players = 这手牌的人数超过了一桌的上限。
history-cut-short = 公共牌只有 { $found } 张，但这手牌还没打完，请粘贴完整的牌谱。
history-board-conflict = 公共牌前后不一致：一处是 { $one }，另一处是 { $other }。
history-board-missing = 这手牌发了 { $expected } 次公共牌，文本里只有 { $found } 次，请粘贴完整的牌谱。
history-winner-missing = 文本里没有赢家，请粘贴完整的牌谱。
in-hand = 第 { $number } 手：{ $message }
text-and-file = { OPTION("text") } 和 { OPTION("file") } 只填一个即可。
unreadable-file = 无法读取 { $path }：{ $reason }
not-fetched = 没能从 Discord 取到文件，请重新上传。
unparted-ranges = 多位玩家请写 { $players }；同一个范围请写 { $range }。
hands-only = { $rules }只接受带花色的完整手牌或 { CODE("random") }，不接受范围。
range-blocked = 剩下的牌发不出第 { $hand } 个范围。
ranges-impossible = 一副牌无法同时发出这些范围。
ranges-tangled = 这些范围冲突太多，2 秒内算不完。请减少人数或放宽范围。
unknown-zone = { $name } 不是时区。请填写大城市或时差，如 { CODE("北京") } 或 { CODE("UTC+8") }。
too-few-puzzles = { $found ->
        [0] 没有符合条件的题。
       *[other] 符合条件的题只有 { $found } 道。
    }请换个难度或目标，或减少题数。
too-rare-puzzles = 这样的题太少，2 秒内找不齐。请换个难度或目标，或减少题数。
wild-needs-one-answer = “找全解法”要用有解的题，不能选盲发。
no-game = 这里没有进行中的题目。用 { COMMAND("24") } 开一局吧。
game-running = 这里已经有一场游戏了，可用 { COMMAND("stop") } 结束。
locked = 这组数字正在比赛中，不能偷看。请用 { COMMAND("answer") } 作答。
may-be-locked = 这组数字可能正在比赛中，而数据库暂时连不上，无法确认。请稍后再试。
no-opponent = 请另选一位玩家单挑。
opponent-banned = 主持人已禁止这位玩家参加本服务器的计分游戏，不能单挑。
daily-unsolved = 请先解出今天的 { COMMAND("daily") }。
already-shared = 你已经分享过今天的成绩了。
server-only = 这需要在已添加算牌的服务器里使用。{ COMMAND("practice") } 在哪里都能玩。
discord-only = 这只能在 Discord 上使用。
channel-not-allowed = 本服务器只能在 { $channels } 开局。
managers-only = 这需要“管理服务器”权限。
bot-lacks = 算牌在这里缺少开局所需的权限：{ $permissions }。
permission-view = 查看频道
permission-send = 发送消息
permission-threads = 在子区内发送消息
cannot-post = 算牌无法在 { $channel } 发消息，设置未保存。请给它“查看频道”和“发送消息”权限。
too-late = 晚了一步，这道题已经结束。
too-late-by = 晚了一步，{ $player } 比你快 { $time }。
too-late-by-a-hair = 就差一点，{ $player } 抢先了一瞬间。
already-solved = 这道题你已经解出了。
already-accepted = 单挑已经开始了。
already-voted = 你已经投过票了。
not-started = 正在等对方应战。
paused = 下一题马上就来。
not-your-game = 你不是这场游戏的玩家。
fits-no-puzzle = 没有哪道题正好是这几个数，请对照题目再看看。
which-puzzle = 现在有好几道题，请在要答的那道题下面点“无解”。
out-of-round = 你误判了“无解”，本题已出局。
always-solvable = 这道题有解。只有盲发才会出无解的题。
no-hints-in-wild = 盲发没有提示。
unstoppable = 这道题不能跳过，也不能结束。
hosts-only = 只有主持人可以这样做，即有“管理服务器”权限或主持身份组的人。
banned = 主持人已禁止你参加本服务器的计分游戏，仍可用 { COMMAND("practice") } 练习。
signing-up = 报名截止后淘汰赛才开始。
signup-over = 报名已截止。
knockout-full = 1,024 个名额已满。
signup-unwanted = 只有淘汰赛需要 { OPTION("signup") }。
in-puzzle = 第 { $number } 题：{ $message }
own-unsolvable = { $puzzle } 无解。
same-numbers = 和前面某一题的数字相同。
too-many-solutions = 这题有 { $solutions } 种解法，本模式最多 { $most } 种。
too-many-puzzles = 出了 { $puzzles } 题，但这场比赛只能有 { $rounds } 题。
unclear-time = 看不懂时间 { $name }。请写成 { CODE("18:30") }、{ CODE("周六晚上8点") }、{ CODE("2027-01-09 18:30") } 或 { CODE("10分钟后") }。
not-ahead = 开始时间须在今后 { $days } 天内（按服务器时区）。
schedule-full = 已有 { $most } 场比赛在等待，可用 { COMMAND("stop", scheduled: "true") } 取消。
not-scheduled = 这场比赛已经开始或已取消。
nothing-scheduled = 没有等待开始的比赛。
no-results = 没有可查看的成绩。主持人用 { COMMAND("challenge") } 办的比赛，结束后成绩保留 90 天。
no-season = 现在没有赛季，主持人可用 { COMMAND("season start") } 开始。
season-running = 已有赛季在进行，可用 { COMMAND("season end") } 结束。
role-automatic = { $role } 由 Discord 或应用自动分配，不能颁发。请为冠军新建一个身份组。
role-powerful = { $role } 有管理类权限，不能当奖励。请关闭这些权限或另选一个：{ $permissions }。
role-new-powers = { $role } 有特殊权限（如标注消息、绕过慢速模式），不能当奖励。请关闭该权限或另选一个。
role-unmentionable = 无法通知 { $role }。请在“服务器设置 → 身份组”里允许任何人 @提及它，或另选一个。
role-makes-hosts = { $role } 是主持身份组，不能当奖励，请另选一个。
role-is-prize = { $role } 是本赛季冠军的奖励，不能当主持身份组，请另选一个。
role-host-cannot = 你自己无权颁发 { $role }，请让有“管理身份组”权限的人来开始赛季。
role-bot-cannot = 颁发 { $role } 需要“管理身份组”权限。请在“服务器设置 → 身份组”里为算牌打开，再试一次。
role-above-host = { $role } 不低于你最高的身份组，你自己无权颁发，请选一个更低的。
role-above-bot = 算牌只能颁发比自己低的身份组。请在“服务器设置 → 身份组”里把算牌拖到 { $role } 上方，再试一次。
not-a-player = 机器人不参赛。
not-banned = 这名玩家没有被禁赛。
file-too-large = 表格太大，Discord 发不了。运行机器人的人可以在终端导出。
discord-silent = Discord 没有响应，未保存。请稍后再试。
outdated-button = 这个按钮已失效，请重新使用命令。
nothing-to-read = 这条消息里没有牌，也没有数字。
partly-read = 这条消息只读懂了 { $read }，后面还有牌或数字：{ $rest }。请只输入要算的那些。
message-two-readings = 这条消息可能是 { $one }，也可能是 { $other }。请输入你要的那一种。
try-omaha = 四到六张底牌是奥马哈，请把 { OPTION("rules") } 设为 { CODE("奥马哈") }。
bot-not-added = 这需要先把算牌机器人添加到本服务器，请管理员添加。{ COMMAND("practice") } 在哪里都能玩。
thread-locked = 这个子区已锁定，算牌无法在这里开局。
thread-private = 这是私密子区，算牌不在其中。请先在这里提及算牌把它拉进来，再试一次。
puzzle-forfeited = 你开始做这道题后删除了数据，不能再作答。
puzzle-looked-up = 这道题开放期间你查过这几个数字，所以不能得分。
with-error-id = { $message }（错误 { $id }）
busy = 算牌正忙，请稍后再试。
store-failed = 连不上数据库，请稍后再试。
bug = 我们这边出了点问题。

## 运行机器人的人

cmd-suanpai = 玩24点、比牌型的 Discord 机器人。不带命令即运行机器人
cmd-chat = 在终端里玩，不需要令牌
cmd-setup = 在 Discord 上创建机器人并保存令牌
cmd-invite = 显示把机器人添加到服务器的链接
cmd-doctor = 检查令牌、应用、网关、数据库和规则文件
cmd-backup = 把整个数据库备份到新文件，不必停机
cmd-restore = 从备份恢复数据库，须先停止机器人
cmd-completions = 输出 shell 的补全脚本
opt-backup-file = 要创建的文件
opt-restore-file = backup 写出的文件
opt-replace = 覆盖现有数据
opt-shell = 哪种 shell
opt-json = 每条命令输出一个 JSON 对象
opt-lang = 语言，如 zh-CN、zh-TW 或 en
opt-config = 读取这个配置文件
opt-server = 查看这个服务器的榜单
opt-help = 显示帮助
opt-version = 显示版本

heading-usage = 用法：
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项
heading-global-options = 通用选项

setup-steps =
    1. 打开 https://discord.com/developers/applications ，点 New Application（新建应用）。
    2. 在 Installation（安装）页，把 User Install 也勾上，这样大家在哪里都能比牌、求解。
    3. 同一页的 Guild Install 下，在 Scopes 里加上 `bot`，这样服务器添加命令时会连机器人一起添加。
    4. 想让频道里直接打出的算式也算答案，就在 Bot（机器人）页打开 Message Content Intent。
    5. 在 Bot 页点 Reset Token（重置令牌），复制令牌。
setup-prompt = 粘贴令牌（不会显示出来）：
setup-no-token = 没有输入令牌，未作任何改动。
setup-saved = 这是 { $bot } 的令牌，已保存到 { $file }。
setup-env-file = 本目录的 { $file } 优先生效，里面的令牌也已替换。
setup-variable-wins = 环境变量 { $variable } 是另一个令牌，而且优先生效，请把它去掉。
setup-left-to-mend = 还有一处要改：{ $fault }
setup-last-steps =
    6. 邀请机器人：{ $link }
    7. 启动：suanpai

no-token = 还没有令牌（DISCORD_TOKEN）。请运行 `suanpai setup` 获取，或用 `suanpai chat` 直接在终端里玩。
token-refused = Discord 不接受这个令牌。请在开发者门户的 Bot 页重置令牌，再运行 `suanpai setup`。
intent-refused = Discord 不允许读取消息内容。请在开发者门户的 Bot 页检查 Message Content Intent，再重新启动。
too-few-shards = Discord 一直拒绝某个分片，{ $shards } 个分片不够。请去掉 SUANPAI_SHARDS 或调高总数，再重新启动。
few-starts-left = 今天只能再连接网关 { $starts } 次，用完后 Discord 会重置令牌。请停掉反复重启机器人的程序，等一天再试。
gateway-unreachable = 连不上网关 { $place }：{ $reason }。网关不走 HTTPS_PROXY，需要直连，或打开代理软件的 TUN 模式。
commands-refused = Discord 拒绝注册命令：{ $reason }
discord-unreachable = 连不上 Discord：{ $reason }
discord-failed = 已连上 Discord，但请求失败：{ $reason }
discord-rate-limits = Discord 要求这个地址等待 { $time }：{ $reason }。等待很久通常是因为和其他机器人共用了地址。
gateway-closed = 网关 { $place } 有回应，但随即关闭了连接：{ $reason }
cannot-listen = 无法监听 { $place }：{ $reason }
cannot-open-database = 打不开数据库 { $place }：{ $reason }
trying-again = { $fault }（{ $seconds } 秒后重试）
endpoint-url-set = Discord 把命令发到了某个网址，机器人收不到。请在开发者门户的 General Information 页清空 Interactions Endpoint URL。
code-grant-required = 邀请链接无法添加机器人。请在开发者门户的 Bot 页关闭 Requires OAuth2 Code Grant。
no-guild-install = 服务器无法添加机器人。请在开发者门户的 Installation 页勾选 Guild Install。

doctor-ok = 正常
doctor-note = 建议
doctor-fail = 故障
doctor-subject = { $subject ->
        [config] 配置
        [rules] 规则
        [variants] 玩法
        [database] 数据库
        [token] 令牌
        [delivery] 命令投递
        [invite] 邀请
        [install] 安装
        [intent] 消息内容
        [clock] 时钟
        [gateway] 网关
        [commands] 命令
       *[discord] Discord
    }
doctor-no-config = { $file }（不存在，也不必有）
doctor-database = { $database }：{ $reason }。
doctor-no-token = 还没有设置，请运行 `suanpai setup`。
doctor-token = 属于 { $bot }
doctor-gateway = { $url }，建议 { $shards } 个分片，今天还能连接 { $starts } 次
doctor-clock = 与 Discord 一致
doctor-clock-fast = 比 Discord 快 { $seconds } 秒。游戏以 Discord 的时间为准，但日志不是。请开启时间同步。
doctor-clock-slow = 比 Discord 慢 { $seconds } 秒。游戏以 Discord 的时间为准，但日志不是。请开启时间同步。
doctor-registered = { $count } 个都已注册
doctor-unregistered = 有 { $count } 个会在机器人启动时注册
doctor-delivery = 命令经网关送达
doctor-no-bot-scope = Discord 的“添加 APP”按钮只会添加命令，不含机器人。请在开发者门户 Installation 页的 Guild Install 下加上 `bot`。
doctor-no-user-install = 大家无法在别处比牌、求解。请在开发者门户的 Installation 页勾选 User Install。
doctor-intent-on = 可以在频道里直接打字作答
doctor-intent-off = 不能在频道里直接打字作答。需要的话，请在开发者门户的 Bot 页打开 Message Content Intent。

backup-written = 已把 { $database } 的 { $rows } 行数据写入 { $file }。
backup-restored = 已把 { $rows } 行数据恢复到 { $database }。
backup-failed = 无法把 { $database } 备份到 { $file }：{ $reason }。
restore-failed = 无法把 { $file } 恢复到 { $database }：{ $reason }。
check-database-url = { $fault }请检查 DATABASE_URL。
file-exists = 这个文件已存在
backup-interrupted = 备份被中断了
database-silent = 数据库没有响应
database-missing = 那里没有算牌的数据库
database-empty = 里面没有数据
database-in-use = 数据库正在使用，请先停止机器人
database-newer = 数据库来自更新版本的算牌，未作改动
database-has-data = 数据库里已有数据，要覆盖请加 --replace
disk-full = 磁盘已满
not-a-backup = 这不是算牌的备份文件
backup-newer = 备份来自更新版本的算牌
backup-empty = 备份里没有数据
backup-rounded = 备份里的 ID 被取整过，jq 处理大数时会这样
backup-shared-key = 备份已损坏：有两行的主键相同，可能是 ID 被 jq 取整了
backup-cut-short = 备份不完整，只到第 { $rows } 行数据
backup-damaged = 备份的第 { $line } 行已损坏（{ $detail }）

bad-setting = 配置项 `{ $key }`（{ $variable }）是 { $value }，应为{ $wanted }
bad-secret-setting = 配置项 `{ $key }`（{ $variable }）应为{ $wanted }
unknown-setting = 没有 `{ $key }` 这个配置项，只有 { $known }
wanted-one-of = 以下之一：{ $choices }
wanted-url = 以 http:// 或 https:// 开头的网址
wanted-shards = 类似 0-3/8 的写法，即 8 个分片中的 0 到 3 号
wanted-database = 不带选项的 sqlite://路径，或 postgres://用户:密码@主机/数据库；密码里的 / ? # @ 要写成 %2F %3F %23 %40
wanted-address = 端口，或地址加端口
wanted-level = 以下之一：error, warn, info, debug, trace
file-not-toml = 第 { $line } 行不是有效的 TOML（{ $reason }）
file-not-text = `{ $key }` 应为带引号的文本，现在是 TOML 的 { $kind }
file-no-assignment = 第 { $line } 行不是 名称=值 的格式
file-replaces-classic = 经典玩法不能替换，请给这个文件换个名字
