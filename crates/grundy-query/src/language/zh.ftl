### Every message in Chinese, under its English. A name is made from the English, so a message that
### changes gets a new one. `cargo test -p grundy-query every_message` lists what is missing here.

## grundy-cli

# a quote is never closed
a-quote-is-never-c729 = 引号没有闭合
# A few cases with small numbers
a-few-cases-with-61fd = 几组数字很小的数据
# a judge's output has one exact form
a-judge-s-output-eabf = 评测输出只有一种确定的格式
# As large as the judge allows
as-large-as-the-5f62 = 达到题目允许的最大规模
# cannot read {path}: {error}
cannot-read-path-error-1a1d = 无法读取 {$path}：{$error}
# Short cases with numbers up to the judge's limits
short-cases-with-numbers-c550 = 篇幅很短、数值可达题目上限的数据
# and {} more
and-more-ff0e = 另有 {$n1} 个
# {count} moves
count-moves-6b7c = {$count} 种走法
# Every move loses against best play. This holds out:
every-move-loses-against-3513 = 对手不出错的话，每种走法都会输。这一步撑得最久：
# {} fits {moves}; say more:
fits-moves-say-more-5bc9 = {$n1} 对应{$moves}，请说得更具体些：
# I {}
i-1d6a = 我：{$n1}
# I have no move.
i-have-no-move-cb65 = 我无路可走。
# I win.
i-win-ce12 = 我赢了。
# {} is not a legal move. {rules}
is-not-a-legal-fef1 = {$n1} 不是合法的走法。{$rules}
# No move wins. This keeps the draw:
no-move-wins-this-2f2b = 没有必胜的走法。这一步可以保和：
# Part {number}
part-number-9264 = 第{$number}部分
# play is a conversation
play-is-a-conversation-994a = play 是交互式的
# There is no move of yours to take back.
there-is-no-move-73ee = 你还没有可以悔的棋。
# Type a move in words, of which a few will do (`take 2 from 3`), as `3 -> 1`, or as\nthe position that it leaves. Start with `part 2:` to choose among parts.\nAlso: moves, hint, why, undo, help, quit.
type-a-move-in-3d41 = 请用文字输入走法，几个词就够（`从3取2`），也可以写成 `3 -> 1`，或者直接写出{"\u000A"}走后的局面。要指定某一部分，请以 `第2部分:` 开头。{"\u000A"}其他命令：走法、提示、为什么、悔棋、帮助、退出。
# You {}
you-07f2 = 你：{$n1}
# You have no move.
you-have-no-move-c001 = 你无路可走。
# Your move>
your-move-068f = 轮到你>{" "}
# Your move in part {}>
your-move-in-part-123a = 轮到你（第{$n1}部分）>{" "}
# cannot read a move: {cause}
cannot-read-a-move-4dc3 = 无法读取走法：{$cause}
# the line does not end
the-line-does-not-493d = 这一行没有尽头
# cannot write {}: {error}
cannot-write-error-d16c = 无法写入 {$n1}：{$error}
# no certificate is written, as nothing was proved by induction
no-certificate-is-written-5065 = 没有用归纳法证明任何结论，因此不写证书
# expected a count, or `all`
expected-a-count-or-c80f = 应为一个数量或 `all`
# --json and --format ask for different formats
json-and-format-ask-f980 = --json 与 --format 要求的格式不同
# expected a name and a value, as in K=5
expected-a-name-and-3182 = 应为名字和值，如 K=5
# expected a number of seconds, such as 10 or 0.5
expected-a-number-of-cf31 = 应为秒数，如 10 或 0.5
# expected a size such as 512M or 4G
expected-a-size-such-28b5 = 应为大小，如 512M 或 4G
# expected en or zh
expected-en-or-zh-3376 = 应为 en 或 zh
# {} is a game; give its RANGE, and the layout of its tests with --input and --output
is-a-game-give-60d8 = {$n1} 是一个游戏；请给出它的 RANGE，并用 --input 和 --output 说明测试数据的格式
# {argument} cannot be given with {}
argument-cannot-be-given-7884 = {$argument} 不能与 {$n1} 同时使用
# {argument} is missing
argument-is-missing-d765 = 缺少 {$argument}
# `{argument}` is not known here
argument-is-not-known-5228 = 这里不认识 `{$argument}`
# {argument} needs a value
argument-needs-a-value-1422 = {$argument} 需要一个值
# {cause};{hint} --help shows the usage
cause-hint-help-shows-3413 = {$cause}；{$hint}用 --help 查看用法
#  did you mean `{it}`?
did-you-mean-it-d821 = 是想写 `{$it}` 吗？
# Examples:
examples-9032 = 示例：
# expected one of {all}
expected-one-of-all-5a85 = 应为 {$all} 之一
# `{value}` is no value for {argument}: {}
value-is-no-value-9b2f = `{$value}` 不能作为 {$argument} 的值：{$n1}
# {} {} heaps, {} a second, {} left
heaps-a-second-left-c3d2 = {$n1} {$n2} 堆，每秒 {$n3}，还需 {$n4}
# {} positions, {} a second
positions-a-second-cac3 = {$n1} 个局面，每秒 {$n2}
# {} seeking a law, {} of {} rounds done
seeking-a-law-of-49f5 = {$n1} 正在找规律，已完成 {$n2}/{$n3} 轮
# --plot needs a file whose name ends in .svg or .png
plot-needs-a-file-04cf = --plot 需要以 .svg 或 .png 结尾的文件名
# --set {name} is Python, where ^ is XOR; for a power write `{power}`
set-name-is-python-4bf1 = --set {$name} 是 Python 表达式，其中 ^ 表示异或；乘方请写 `{$power}`
# {}, so --json does not apply
so-json-does-not-5bb6 = {$n1}，因此不能用 --json
# error: {first}{rest}
error-first-rest-b253 = 错误：{$first}{$rest}
# {first}; --max-memory sets it
first-max-memory-sets-99fc = {$first}；可用 --max-memory 调整
# {first}; --timeout sets it
first-timeout-sets-it-6393 = {$first}；可用 --timeout 调整
# note: {message}
note-message-c69d = 提示：{$message}

## grundy-core

# a board has at most {MOST_CELLS} cells
a-board-has-at-44c6 = 棋盘最多有 {$MOST_CELLS} 格
# the degrees do not add up to the successors
the-degrees-do-not-7ce7 = 出度之和与后继的个数不符
# vertex {highest} is not below {vertices}
vertex-highest-is-not-275b = 顶点 {$highest} 不小于 {$vertices}
# interrupted
interrupted-dcc9 = 已中断
# play can return to a position, so it may never end
play-can-return-to-389a = 对局可能回到先前的局面，因而可能永不结束
# the memory budget is used up
the-memory-budget-is-53fe = 内存限额已用完
# the time budget is used up
the-time-budget-is-ee10 = 时间限额已用完
# the most that a move takes must be at least 1
the-most-that-a-50f6 = 每步最多可取的数量至少为 1
# bombs off the edges must lie within the first {LARGEST_SIDE} rows and columns
bombs-off-the-edges-2ab9 = 不在边上的炸弹必须位于前 {$LARGEST_SIDE} 行、前 {$LARGEST_SIDE} 列之内
# a box of size {size} cannot hold {stones} stones
a-box-of-size-bbf5 = 容量为 {$size} 的盒子装不下 {$stones} 颗石子
# a bar has at most {MOST_CELLS} cells
a-bar-has-at-060d = 巧克力最多有 {$MOST_CELLS} 格
# a bar has at least its poisoned cell
a-bar-has-at-565a = 巧克力至少要有那个毒格
# row {} is longer than the row above it
row-is-longer-than-bf58 = 第 {$n1} 行比它上面的一行长
# the value of a bar is known up to 2^31 smaller bars, as in 16x16, 4x250 or 2x6000
the-value-of-a-90cc = 巧克力的 SG 值最多算到 2^31 个更小的形状，如 16x16、4x250 或 2x6000
# a search takes at most {MOST_VERTICES} moves that affect one another, and here are {moves}
a-search-takes-at-f6a0 = 搜索最多处理 {$MOST_VERTICES} 种相互影响的走法，这里有 {$moves} 种
# a region has at most {MOST_SPOTS} moves
a-region-has-at-b337 = 一个区域最多有 {$MOST_SPOTS} 种走法
# a string holds only the digits 0 to 9
a-string-holds-only-02b4 = 数字串只能含 0 到 9
# a digit string has at most {MOST_DIGITS} digits and {MOST_CELLS} strings within reach, which allows any 8 digits
a-digit-string-has-4815 = 数字串最多 {$MOST_DIGITS} 位，且可到达的串不超过 {$MOST_CELLS} 个；任何 8 位数字串都满足
# K times the logarithm of the heap is at most about {MOST_RUNS}
k-times-the-logarithm-876e = K 与石子数的对数之积最多约为 {$MOST_RUNS}
# the factor K must be at least 1
the-factor-k-must-7498 = 倍数 K 至少为 1
# extended Wythoff is searched for values while its positions times its moves are at most {MOST_SEARCH_STEPS}
extended-wythoff-is-searched-4002 = 扩展威佐夫博弈的 SG 值靠搜索得出，局面数与走法数之积不能超过 {$MOST_SEARCH_STEPS}
# Grundy values of Fibonacci Nim go up to a heap of {largest}
grundy-values-of-fibonacci-1795 = 斐波那契博弈的 SG 值最多算到 {$largest} 颗石子
# there is no vertex {token}
there-is-no-vertex-4ae1 = 没有顶点 {$token}
# this graph has too many paths for the search of its Grundy value
this-graph-has-too-47d5 = 这个图的路径太多，无法搜索出 SG 值
# a graph has fewer than 2^31 edges
a-graph-has-fewer-45e0 = 图的边数必须小于 2^31
# a move must be allowed at least 1 heap
a-move-must-be-7f0e = 每步至少要允许动 1 堆
# Moore's Nim is searched for values while its positions times its moves are at most {MOST_SEARCH_STEPS}
moore-s-nim-is-93b3 = Moore Nim 的 SG 值靠搜索得出，局面数与走法数之积不能超过 {$MOST_SEARCH_STEPS}
# there is no vertex {end}
there-is-no-vertex-6e79 = 没有顶点 {$end}
# a piece has at most {MOST_CELLS} cells
a-piece-has-at-142a = 一块骨牌最多有 {$MOST_CELLS} 格
# a piece needs a cell
a-piece-needs-a-c03b = 骨牌至少要有一格
# the cells of a piece must be joined side by side
the-cells-of-a-6727 = 骨牌的各格必须边对边连在一起
# cells are counted from 1, so there is no cell 0
cells-are-counted-from-2063 = 格子从 1 开始编号，没有第 0 格
# two coins are on cell {}
two-coins-are-on-4a56 = 第 {$n1} 格上有两枚硬币
# a move must take at least 1 stone
a-move-must-take-6998 = 每步至少要取 1 颗石子
# with several long ranges, the values must reach the heap or their period within {MOST_RUNS} runs
with-several-long-ranges-102d = 有多个长区间时，SG 值必须在 {$MOST_RUNS} 个连续段之内算到这一堆或出现周期
# a code has a point, as in 0.77
a-code-has-a-3c5f = 编码带小数点，如 0.77
# a code has digits, as in 0.77
a-code-has-digits-7eca = 编码要有数字，如 0.77
# a hexadecimal digit from 0 to f
a-hexadecimal-digit-from-9b2f = 0 到 f 的十六进制数字
# a move that removes nothing must split the heap, so a code starts with 0 or 4 (or, in hexadecimal, 8 or c)
a-move-that-removes-42ad = 不取石子的走法必须分堆，所以编码以 0 或 4 开头（十六进制还可以是 8 或 c）
# an octal digit from 0 to 7
an-octal-digit-from-6236 = 0 到 7 的八进制数字
# {} is not {}
is-not-5eb7 = {$n1} 不是 {$n2}
# {counts} counts of stones for {vertices} vertices
counts-counts-of-stones-8750 = 有 {$vertices} 个顶点，却给了 {$counts} 个石子数
# stones must move up at least 1 level
stones-must-move-up-c960 = 石子至少要上移 1 层
# the moves of a head are sought among {MOST_TRIALS} rows or columns
the-moves-of-a-916b = 一枚正面硬币的走法最多在 {$MOST_TRIALS} 行或列中寻找
# Grundy values of Wythoff's game are known while (a + 1)(b + 1) is at most {MOST_CELLS}
grundy-values-of-wythoff-c1c4 = 威佐夫博弈的 SG 值只在 (a + 1)(b + 1) 不超过 {$MOST_CELLS} 时可求
# the Guy-Smith periodicity theorem
the-guy-smith-periodicity-73fc = Guy-Smith 周期定理
# the Guy-Smith periodicity theorem, for moves that leave up to three heaps
the-guy-smith-periodicity-d115 = Guy-Smith 周期定理（每步最多留下三堆的情形）
# the periodicity theorem for finite subtraction sets
the-periodicity-theorem-for-e039 = 有限减法集合的周期定理
# {theorem}, as g(n + {period}) = g(n) for n from {start} to {last}
theorem-as-g-n-4d91 = {$theorem}，因为 n 从 {$start} 到 {$last} 都有 g(n + {$period}) = g(n)
# {searched}without a proved period this game's table goes up to a heap of {largest}
searched-without-a-proved-7534 = {$searched}没有已证明的周期时，这个游戏的表最多算到 {$largest} 颗石子
# the first {count} heaps prove no period, and
the-first-count-heaps-2095 = 前 {$count} 项不足以证明周期；
# expected decimal digits
expected-decimal-digits-c98d = 应为十进制数字
# the rules gave different moves for the same position
the-rules-gave-different-75c3 = 规则对同一个局面给出了不同的走法
# without a period, a quotient covers heaps up to {MOST_HEAPS}
without-a-period-a-8e89 = 没有周期时，商最多覆盖到 {$MOST_HEAPS} 颗石子
# a candidate for the quotient has at most {MOST_ELEMENTS} elements
a-candidate-for-the-d1c2 = 候选的商最多有 {$MOST_ELEMENTS} 个元素
# there are more than {allowed} winning turns, too many to list
there-are-more-than-8f09 = 必胜的走法超过 {$allowed} 种，无法全部列出
# a search takes at most {MOST_MOVES} moves from one position
a-search-takes-at-5faa = 搜索时一个局面最多有 {$MOST_MOVES} 种走法
# a search holds at most 2^31 positions
a-search-holds-at-b6c5 = 搜索最多保存 2^31 个局面
# a part has more than {MOST_LISTED_MOVES} winning moves, too many to list
a-part-has-more-06b0 = 某一部分的必胜走法超过 {$MOST_LISTED_MOVES} 种，无法全部列出
# edge {} closes a cycle
edge-closes-a-cycle-9bda = 边 {$n1} 形成了环
# no path joins vertex {} to the root
no-path-joins-vertex-f7c7 = 顶点 {$n1} 与根不连通
# there is no vertex {}
there-is-no-vertex-4992 = 没有顶点 {$n1}

## grundy-judges

# the number of cases
the-number-of-cases-0a81 = 数据组数
# a vertex
a-vertex-eeed = 顶点
# cannot read the input: {error}
cannot-read-the-input-5cf9 = 无法读取输入：{$error}
# expected {}, a whole number from 0, but found {}
expected-a-whole-number-ef76 = 应为{$n1}（非负整数），实际是 {$n2}
# {} is too large for {}
is-too-large-for-6a41 = {$n1} 太大，不能作为{$n2}
# the input does not fit in memory
the-input-does-not-7cc3 = 内存装不下输入
# the input ends where {} should follow
the-input-ends-where-11f3 = 输入在应有{$n1}的地方结束了
# the last case is over, but the input goes on with {token}
the-last-case-is-2e94 = 最后一组数据已经结束，输入中却还有 {$token}
# there is no vertex {vertex}, as the graph has none
there-is-no-vertex-803c = 没有顶点 {$vertex}，因为图中没有任何顶点
# vertex {vertex} is not among {} to {last}
vertex-vertex-is-not-0cd8 = 顶点 {$vertex} 不在 {$n1} 到 {$last} 之间
# there is no problem {typed}; did you mean `{near}`? `grundy judge` lists them all
there-is-no-problem-ab1c = 没有题目 {$typed}；是想写 `{$near}` 吗？`grundy judge` 会列出全部题目
# a row of the board
a-row-of-the-7060 = 棋盘的一行
# does not fit in row {row}, which has {columns} cells
does-not-fit-in-6a58 = 放不进第 {$row} 行，这一行有 {$columns} 格
# has a cell that is not `{free}` or `{mark}`
has-a-cell-that-68fb = 含有既非 `{$free}` 也非 `{$mark}` 的格子
# the number of boards
the-number-of-boards-f9f8 = 棋盘数
# the number of columns
the-number-of-columns-1fa2 = 列数
# the number of rows or the closing 0 0
the-number-of-rows-b42f = 行数或表示结束的 0 0
# the number of rows
the-number-of-rows-fc9b = 行数
# a token can enter the cycle {}
a-token-can-enter-6588 = 棋子可以进入环 {$n1}
# {count} vertices are too many; a graph has fewer than 2^32
count-vertices-are-too-353d = {$count} 个顶点太多；顶点数必须小于 2^32
# the edge {a} {b} closes a cycle, so this is no tree
the-edge-a-b-d0b1 = 边 {$a} {$b} 形成了环，所以这不是树
# the length of a jump
the-length-of-a-4622 = 每次跳的层数
# the number of a vertex's successors
the-number-of-a-c9ff = 顶点的后继个数
# the number of edges
the-number-of-edges-a930 = 边数
# the number of tokens or the closing 0
the-number-of-tokens-c597 = 棋子数或表示结束的 0
# the number of trees
the-number-of-trees-8246 = 树的棵数
# the number of vertices
the-number-of-vertices-bcc3 = 顶点数
# the presents on a vertex
the-presents-on-a-06a2 = 顶点上的礼物数
# there must be a vertex 1 to be the root
there-must-be-a-c8f5 = 必须有顶点 1 作为根
# a heap
a-heap-2fc6 = 一堆的石子数
# a heap or the closing 0
a-heap-or-the-32b7 = 石子数或表示结束的 0
# a move
a-move-7dd1 = 一种取法
# the factor
the-factor-f0df = 倍数
# the heap
the-heap-f0f4 = 石子数
# the largest heap
the-largest-heap-2f73 = 最大的石子数
# the least that a move takes
the-least-that-a-0ac5 = 每步最少取的数量
# the most that a move takes
the-most-that-a-98a2 = 每步最多取的数量
# the number of heaps
the-number-of-heaps-da24 = 堆数
# the number of moves
the-number-of-moves-53a5 = 取法的种数
# the number of moves or the closing 0
the-number-of-moves-7bfc = 取法的种数或表示结束的 0
# the number of positions
the-number-of-positions-22b6 = 局面数
# a 64-bit factor
a-bit-factor-8246 = 64 位的因数
# a box's size
a-box-s-size-f72a = 盒子的容量
# a box's stones
a-box-s-stones-eb50 = 盒中的石子数
# a column
a-column-7a4f = 列号
# a row
a-row-b933 = 行号
# the largest difference
the-largest-difference-6bdb = 最大的差
# the number of boxes or the closing 0
the-number-of-boxes-be9e = 盒子数或表示结束的 0
# the number of games
the-number-of-games-e9b9 = 游戏数
# the number of lights
the-number-of-lights-32aa = 灯的盏数
# the second heap
the-second-heap-c6f1 = 第二堆的石子数
# a cell
a-cell-5968 = 格子
# a string
a-string-99a2 = 数字串
# the balls on a stair
the-balls-on-a-1d10 = 一级台阶上的球数
# the number of coins
the-number-of-coins-181b = 硬币数
# the number of heads
the-number-of-heads-f48a = 正面硬币数
# the number of stairs
the-number-of-stairs-2aa9 = 台阶数
# the place of a head is below 2^64 - 1
the-place-of-a-2b5a = 正面硬币的位置必须小于 2^64 - 1
# the place of a head
the-place-of-a-b77e = 正面硬币的位置
# `grundy judge` answers these problems about it: {}.
grundy-judge-answers-these-b7f4 = `grundy judge` 可以解答这些相关题目：{$n1}。
# `grundy judge {id}` answers a problem about {game}.
grundy-judge-id-answers-0c74 = `grundy judge {$id}` 解答一道关于 {$game} 的题目。
# it does not end within {}
it-does-not-end-9f1c = 它没有在 {$n1} 内结束
# it fails ({status})
it-fails-status-7830 = 它运行出错（{$status}）
# it prints far too much
it-prints-far-too-afd9 = 它的输出实在太多
# the command is missing
the-command-is-missing-7507 = 缺少要运行的命令
# cannot run {}: {error}
cannot-run-error-c3e2 = 无法运行 {$n1}：{$error}
# ... and {}
and-50b0 = ……另有 {$n1}
# {count} more lines
count-more-lines-ee6e = {$count} 行
# Expected
expected-a916 = 正确答案
# Input
input-19e9 = 输入
# its answer is wrong
its-answer-is-wrong-c3d8 = 它的答案错误
# its answer is wrong: line {number} should have {word}, and has {found}
its-answer-is-wrong-e6ea = 它的答案错误：第 {$number} 行应为 {$word}，实际是 {$found}
# Its output
its-output-bc14 = 它的输出
# Its standard error
its-standard-error-8f9f = 它的标准错误
# nothing
nothing-2229 = 无
# (nothing)
nothing-3227 = （空）
# On this input {says}.
on-this-input-says-b3f0 = 对这组输入，{$says}。
# The program agrees on every input, {} in all.
the-program-agrees-on-6b12 = 全部 {$n1} 组输入的答案都一致。
# This is cut to fit. The same command with --json gives all of it.
this-is-cut-to-cdb6 = 以上内容有删节。同一命令加上 --json 可得到全文。
# a problem has at most {MOST_TESTS} tests
a-problem-has-at-d541 = 一道题最多有 {$MOST_TESTS} 个测试点
# {count} different inputs
count-different-inputs-9407 = {$count} 组不同的输入
# {count} tests
count-tests-3c23 = {$count} 个测试点
# No input was found that defeats {command}.
no-input-was-found-e803 = 没有找到能卡掉 {$command} 的输入。
# only {} were found for {count} tests; widen the ranges, or ask for fewer
only-were-found-for-dbc4 = 需要 {$count} 个测试点，却只找到 {$n1}；请放宽范围，或减少数量
# Test {test} defeats {command}.
test-test-defeats-command-cab2 = 测试点 {$test} 能卡掉 {$command}。
# The first player wins {wins} of their cases, and loses {losses}.
the-first-player-wins-6451 = 其中先手胜 {$wins} 组，先手负 {$losses} 组。
# the tests are not balanced, as few cases of the rarer outcome were found
the-tests-are-not-fb54 = 较少见的那种结果找到的太少，所以测试点的胜负不均衡
# Wrote {} to {folder}.
wrote-to-folder-62f1 = 已把 {$n1}写入 {$folder}。
# cannot read {}: {error}
cannot-read-error-e2b6 = 无法读取 {$n1}：{$error}
# {count} files
count-files-2876 = {$count} 个文件
# {} is there already; --force replaces it, or choose another folder
is-there-already-force-1d98 = {$n1} 已经存在；用 --force 覆盖，或另选文件夹
# the folder still has {} of earlier tests, such as {}
the-folder-still-has-551f = 文件夹里还有以前测试点的 {$n1}，如 {$n2}

## grundy-laws

# how many binary digits of n are 1
how-many-binary-digits-1425 = n 的二进制中 1 的个数
# how many binary digits n has
how-many-binary-digits-962b = n 的二进制位数
# how many digits n has in that base
how-many-digits-n-3103 = n 在该进制下的位数
# how many digits of n come below the lowest that equals digit
how-many-digits-of-7adf = n 中最低的等于 digit 的那一位之下有多少位
# how many of the ends are at most n
how-many-of-the-1154 = ends 中不超过 n 的个数
# how many prime factors n has, with repeats
how-many-prime-factors-429a = n 的质因数个数（计重数）
# how many primes there are up to n
how-many-primes-there-d2a8 = 不超过 n 的质数个数
# how many terms are below n, from the seeds on with x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c
how-many-terms-are-6b55 = 以 seeds 开头、满足 x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c 的数列中小于 n 的项数
# how many times base divides n
how-many-times-base-6f2e = n 能被 base 整除的次数
# 1 if n is in the sequence from the seeds with x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c
if-n-is-in-c498 = 若 n 属于以 seeds 开头、满足 x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c 的数列，则为 1
# n, less as many periods as keep it at start or above
n-less-as-many-756e = n 在不小于 start 的前提下减去尽可能多个周期
# n without its sign
n-without-its-sign-8b90 = n 的绝对值
# the greatest common divisor of a and b
the-greatest-common-divisor-b37b = a 与 b 的最大公约数
# the larger of a and b
the-larger-of-a-7043 = a 与 b 中的较大者
# the largest k with k * (k + 1) / 2 <= n
the-largest-k-with-0334 = 满足 k * (k + 1) / 2 <= n 的最大的 k
# the largest power of base that divides n
the-largest-power-of-2f02 = 能整除 n 的 base 的最大幂
# the largest power of base up to n
the-largest-power-of-efd8 = 不超过 n 的 base 的最大幂
# the least prime factor of n
the-least-prime-factor-c92a = n 的最小质因数
# the product of a and b as nimbers
the-product-of-a-f040 = a 与 b 的 Nim 积
# the seeds, and then x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c, until one reaches n
the-seeds-and-then-46f6 = 先是 seeds，其后 x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c，直到某项达到 n
# the smaller of a and b
the-smaller-of-a-88f2 = a 与 b 中的较小者
# the square root of n, rounded down
the-square-root-of-6ffb = n 的平方根向下取整
# the sum of the digits of n in that base
the-sum-of-the-357b = n 在该进制下的各位数字之和
# Here {} is {}.
here-is-b36e = 其中 {$n1} 是{$n2}。
# each item less each earlier one
each-item-less-each-2faa = 每一项减去它之前的每一项
# each item less the one before it, and the first less 0
each-item-less-the-9d57 = 每一项减去前一项，首项减 0
# every second item, from the second
every-second-item-from-2aab = 从第二项起每隔一项取一项
# every second item, from the first
every-second-item-from-2f40 = 从第一项起每隔一项取一项
# for each binary place, from the lowest, how many items have a 1 there
for-each-binary-place-d4a3 = 从最低位起，每个二进制位上为 1 的项数
# for each vertex, how many edges the longest path has whose top it is
for-each-vertex-how-1fdf = 以每个顶点为最高点的最长路径的边数
# how many children each vertex has
how-many-children-each-a184 = 每个顶点的孩子数
# how many edges lie between each vertex and its deepest leaf
how-many-edges-lie-75b4 = 每个顶点到其最深叶子的边数
# how many edges lie between each vertex and the root
how-many-edges-lie-f13a = 每个顶点到根的边数
# how many items come before the first 0
how-many-items-come-03c9 = 第一个 0 之前的项数
# how many vertices each subtree has
how-many-vertices-each-790e = 每棵子树的顶点数
# how often each item occurs, from the smallest item
how-often-each-item-535b = 从最小的项起，每一项出现的次数
# the bitwise OR of the items
the-bitwise-or-of-8be9 = 各项的按位或
# the different items, in rising order
the-different-items-in-9253 = 去重后按升序排列的各项
# the digits of n in that base, from the lowest
the-digits-of-n-53f1 = n 在该进制下从低到高的各位数字
# the digits that the characters stand for
the-digits-that-the-6eac = 各字符所表示的数字
# the Fibonacci numbers that add up to n when the largest that fits is always taken
the-fibonacci-numbers-that-bfd3 = 每次取尽可能大的斐波那契数，和为 n 的那些数
# the first place, from 0, of the smallest item
the-first-place-from-9a38 = 最小项第一次出现的下标（从 0 起）
# the first place, from 0, of the largest item
the-first-place-from-d6c4 = 最大项第一次出现的下标（从 0 起）
# the greatest common divisor of the items
the-greatest-common-divisor-7942 = 各项的最大公约数
# the items but the first
the-items-but-the-961f = 除首项以外的各项
# the items from last to first
the-items-from-last-83c2 = 倒序排列的各项
# the items in rising order
the-items-in-rising-1752 = 按升序排列的各项
# the items that are larger than all before them
the-items-that-are-51d5 = 比前面所有项都大的那些项
# the items that are not 0
the-items-that-are-6570 = 不为 0 的各项
# the largest item
the-largest-item-8d41 = 最大的一项
# the least number from 0 that is no item
the-least-number-from-2003 = 不在各项之中的最小非负整数
# the length of each run of strictly rising items
the-length-of-each-72c9 = 每个严格递增段的长度
# the length of each run of equal items
the-length-of-each-938d = 每个相等段的长度
# the lengths of the pieces between the items that equal the mark, and at both ends
the-lengths-of-the-3b29 = 被等于 mark 的项隔开的各段（含两端）的长度
# the places, from 0, of the items that equal the mark
the-places-from-of-139b = 等于 mark 的各项的下标（从 0 起）
# the prime factors of n, with repeats, from the least
the-prime-factors-of-421d = n 从小到大的质因数（计重数）
# the quotients in Euclid's algorithm for a and b
the-quotients-in-euclid-1e19 = 对 a 和 b 做辗转相除得到的各个商
# the smallest item
the-smallest-item-536f = 最小的一项
# the sum of the items up to each one
the-sum-of-the-148b = 各项的前缀和
# what is left when equal neighbours cancel, again and again
what-is-left-when-7aae = 反复消去相邻的相等项后剩下的部分
#  and
and-fccf = ，以及{" "}
# Cost: {}.
cost-10ae = 复杂度：{$n1}。
# Cost: {of_list} for n entries{up_to}{each}.
cost-of-list-for-89cd = 复杂度：n 项{$up_to}时为 {$of_list}{$each}。
# , each from {} to 10^{digits}
each-from-to-digits-f408 = ，每项从 {$n1} 到 10^{$digits}
# , of the kind that the table has values for
of-the-kind-that-b962 = ，且属于表中有值的那一类
# Range: the code follows the law exactly for {}{only}.{layout}
range-the-code-follows-e22d = 范围：对于 {$n1}{$only}，代码严格符合这条规律。{$layout}
# Status: not proved, so it may fail further on.\nChecked for {}.
status-not-proved-so-5f89 = 状态：未证明，在更大的范围内可能不成立。{"\u000A"}已检验 {$n1}。
# Status: proved by {proof}.
status-proved-by-proof-211c = 状态：已证明，依据是{$proof}。
# {table} and {count} positions beyond, within {}
table-and-count-positions-7f62 = {$table}，以及表外的 {$count} 个局面，范围是 {$n1}
# {table} and 1 position beyond, within {}
table-and-position-beyond-104b = {$table}，以及表外的 1 个局面，范围是 {$n1}
# {} to 10^{DIGITS_OF_LENGTH} vertices
to-digits-of-length-a087 = {$n1} 到 10^{$DIGITS_OF_LENGTH} 个顶点
# {} to 10^{DIGITS_OF_LENGTH} entries of {name}{entries}
to-digits-of-length-b2cd = {$name} 有 {$n1} 到 10^{$DIGITS_OF_LENGTH} 项{$entries}
# {} to 10^{DIGITS_OF_LENGTH} vertices with labels{entries}
to-digits-of-length-b419 = {$n1} 到 10^{$DIGITS_OF_LENGTH} 个带标号的顶点{$entries}
# {} to 10^{DIGITS_OF_LENGTH} characters of {name}
to-digits-of-length-fbc8 = {$name} 有 {$n1} 到 10^{$DIGITS_OF_LENGTH} 个字符
#  up to m
up-to-m-e9b6 = （每项不超过 m）
# Vertex 0 is the root. Each other vertex v has a parent with a smaller number: parents[v] < v.
vertex-is-the-root-0fdb = 顶点 0 是根。其余每个顶点 v 的父亲编号更小：parents[v] < v。
# , with calls that take {it} for a number n
with-calls-that-take-62fb = ，其中的调用对数 n 需要 {$it}
# Range: the code is exact for every position whose numbers are at most 10^{}.
range-the-code-is-12ab = 范围：只要局面中的数都不超过 10^{$n1}，代码就是精确的。
# a winning next vertex, or 0, where vertices count from 1 and edge i joins tails[i] and heads[i]
a-winning-next-vertex-3a02 = 下一步走到就必胜的顶点，没有则为 0；顶点从 1 编号，第 i 条边连接 tails[i] 与 heads[i]
# 0 for a lost pair and 1 for any other, when the amounts from both heaps may differ by slack
for-a-lost-pair-23ab = 从两堆所取的数量最多相差 slack 时，必败局面为 0，其余为 1
# 0 for a pair that is lost in misere play, and 1 for any other
for-a-pair-that-2fd4 = 反常规则下的必败局面为 0，其余为 1
# 0 for the only full bar that is lost, which is the poisoned cell alone
for-the-only-full-45f3 = 唯一必败的完整巧克力是单独的毒格，此时为 0
# how many binary columns of the heaps have no multiple of most + 1 ones
how-many-binary-columns-b590 = 各堆的二进制中，1 的个数不是 most + 1 的倍数的位有多少
# the least that wins as the first move in a heap of n, or 0
the-least-that-wins-217c = n 颗石子时第一步获胜最少要取的数量，必败则为 0
# the least that wins from a heap of n when up to limit may be taken, or 0
the-least-that-wins-8944 = n 颗石子、最多可取 limit 颗时获胜最少要取的数量，必败则为 0
# the value of a head at row a and column b, counted from 0
the-value-of-a-0040 = 第 a 行第 b 列（从 0 起）的正面硬币的 SG 值
# the value of a staircase whose lowest step has stones[0]
the-value-of-a-33d0 = 最低一级有 stones[0] 颗石子的阶梯的 SG 值
# the value of a tree with the root 0, in which each other vertex v has parents[v] < v
the-value-of-a-6e62 = 以 0 为根、其余顶点 v 满足 parents[v] < v 的树的 SG 值
# the value of a box of size a that holds b stones
the-value-of-a-7936 = 容量为 a、装有 b 颗石子的盒子的 SG 值
# the value of a heap from which a move takes from least to most
the-value-of-a-8037 = 每步取 least 到 most 颗时一堆石子的 SG 值
# the value of a head at place n, counted from 1
the-value-of-a-b4ac = 位置 n（从 1 起）上的正面硬币的 SG 值
# the value of a pair, from the quotients of Euclid's algorithm
the-value-of-a-cda7 = 由辗转相除的各个商求出的两堆的 SG 值
# the value of a graph whose vertices count from 1, and whose edge i joins tails[i] and heads[i]
the-value-of-a-ef80 = 图的 SG 值；顶点从 1 编号，第 i 条边连接 tails[i] 与 heads[i]
# the value of a strip with coins on these cells, counted from 1
the-value-of-a-feed = 硬币位于这些格子（从 1 起）时的 SG 值
# the label of each vertex, from the root down
the-label-of-each-706a = 从根向下每个顶点的标号
# the parent of each vertex, where the root is vertex 0 and a parent comes before its children
the-parent-of-each-f26d = 每个顶点的父亲；根是顶点 0，父亲排在孩子之前
# {call} is {meaning}
call-is-meaning-1e49 = {$call} 是{$meaning}
# {} from {start}
from-start-2a84 = 从 {$start} 起为 {$n1}
# {law} for all {n} >= {start}
law-for-all-n-fb37 = 对所有 {$n} >= {$start}，{$law}
# {law} for {n} >= {start}, as far as {name}({last})
law-for-n-start-5860 = 对 {$n} >= {$start}，{$law}，直到 {$name}({$last})
# {name}({n}) is {}; the last run may end anywhere past {last}
name-n-is-the-0dc6 = {$name}({$n})：{$n1}；最后一段可能在 {$last} 之后的任何位置结束
# {value} from {start}
value-from-start-086a = 从 {$start} 起为 {$value}

## grundy-proofs

# a position without a move is won, with the misere value 1
a-position-without-a-2c6b = 无路可走的局面必胜，其反常 SG 值为 1
# every move stays among the positions that the law is shown for
every-move-stays-among-94c4 = 每一步都不会走出这条规律所针对的局面
# neither the rule nor the law raises an exception or runs for ever
neither-the-rule-nor-0b60 = 规则和规律都不会抛出异常或永不结束
# no move keeps the value, or leads from a loss to a loss
no-move-keeps-the-0a67 = 没有一步能保持 SG 值不变，或从必败态走到必败态
# play ends
play-ends-d7ef = 对局必然结束
# some move leads to each smaller value, or from a win to a loss
some-move-leads-to-948b = 每个更小的 SG 值都能一步走到，或必胜态能走到必败态
# the domain has a position
the-domain-has-a-8cad = 定义域中有局面
# the rule and the law can be written as formulas
the-rule-and-the-80a7 = 规则和规律都能写成公式
# the value is never negative
the-value-is-never-6035 = SG 值不会是负数
# what is assumed of the sums and XORs of a list holds for every list
what-is-assumed-of-a4fb = 对列表的和与异或和所作的假设对每个列表都成立
# a condition on a list
a-condition-on-a-16e7 = 对列表的条件
# a list beside other parameters
a-list-beside-other-40cf = 与其他参数并列的列表
# a move that changes more than one entry of a list
a-move-that-changes-9113 = 改变列表中不止一项的走法
# a move that is not made in one entry of a list
a-move-that-is-d793 = 不是在列表某一项中进行的走法
# a move that looks at the other entries of a list
a-move-that-looks-f7ea = 依赖列表其他项的走法
# a move to a position of another form
a-move-to-a-d127 = 走到另一种形式的局面
# the prover does not understand {}
the-prover-does-not-84e2 = 证明器不理解{$n1}
# this syntax
this-syntax-29a3 = 这种语法
# a power with a variable exponent
a-power-with-a-8a93 = 指数为变量的乘方
# a product of two variables
a-product-of-two-0237 = 两个变量的乘积
# it fails at some position
it-fails-at-some-bc49 = 它在某个局面不成立
# it has {}, which the prover cannot follow here
it-has-which-the-6329 = 其中有{$n1}，证明器在这里无法处理
# its automata grew too large
its-automata-grew-too-a878 = 所需的自动机太大
# no position is in the domain
no-position-is-in-1a9a = 定义域中没有局面
# no sum of the parameters falls with every move
no-sum-of-the-9338 = 找不到每走一步都减小的参数之和
# a move that splits needs a law of the values, in normal play
a-move-that-splits-0b2d = 会分堆的走法需要正常规则下关于 SG 值的规律
# a call with these arguments
a-call-with-these-6e77 = 带这些参数的调用
# a loop with an `else`
a-loop-with-an-3161 = 带 `else` 的循环
# a value with so many cases
a-value-with-so-bcf7 = 分这么多种情况的值
# an assignment to a variable of another function
an-assignment-to-a-9fde = 对其他函数的变量的赋值
# so long a computation
so-long-a-computation-6672 = 这么长的计算
# this `{name}`
this-name-172a = 这个 `{$name}`
# this unpacking
this-unpacking-e660 = 这种解包
# this `yield`
this-yield-998b = 这个 `yield`
# a greatest common divisor
a-greatest-common-divisor-5ced = 最大公约数
# a square root
a-square-root-c9a1 = 平方根
# a sum of so many terms
a-sum-of-so-2d27 = 这么多项的和
# {name} in a base other than 2
name-in-a-base-6325 = 非二进制下的 {$name}
# `reduce` by this function
reduce-by-this-function-ebe9 = 用这个函数做 `reduce`
# `reduce` of nothing
reduce-of-nothing-26d0 = 对空序列做 `reduce`
# `reduce` of what may be nothing
reduce-of-what-may-d607 = 对可能为空的序列做 `reduce`
# sorting these
sorting-these-f26a = 对这些值排序
# the extreme of so many values
the-extreme-of-so-1862 = 这么多个值的最值
# the method `{name}`
the-method-name-a897 = 方法 `{$name}`
# this call of `{name}`
this-call-of-name-d50e = 对 `{$name}` 的这种调用
# a change to a collection that was read
a-change-to-a-1a3a = 对已读取过的容器的修改
# a collection that is read while a loop adds to it
a-collection-that-is-a142 = 在循环添加元素的同时被读取的容器
# a generator that changes a collection of its caller
a-generator-that-changes-0d6f = 修改调用者容器的生成器
# a generator that is used more than once
a-generator-that-is-c0de = 被多次使用的生成器
# a loop over this
a-loop-over-this-ffaf = 对它的循环
# a move that looks at two entries of a list
a-move-that-looks-eb30 = 同时依赖列表中两项的走法
# a sequence whose length is not known
a-sequence-whose-length-0a5f = 长度未知的序列
# an assignment to an item of this
an-assignment-to-an-23ae = 对它的元素的赋值
# an assignment to this item
an-assignment-to-this-000f = 对这个元素的赋值
# returning a function
returning-a-function-e51e = 返回函数
# such an item in a collection
such-an-item-in-b620 = 容器中的这种元素
# a call of this
a-call-of-this-8843 = 对它的调用
# a function with defaults that is made twice
a-function-with-defaults-4127 = 两次创建的带默认参数的函数
# a keyword argument
a-keyword-argument-1efa = 关键字参数
# an entry of a list that is not the one that moves
an-entry-of-a-d572 = 列表中并非正在走的那一项
# an item of this
an-item-of-this-fd82 = 它的元素
# arithmetic on this
arithmetic-on-this-5f40 = 对它的算术运算
# `{}` here, whose value may come from an earlier turn of a loop
here-whose-value-may-1c27 = 这里的 `{$n1}`，它的值可能来自循环的上一轮
# the truth of this
the-truth-of-this-49c2 = 它的真假
# this attribute
this-attribute-f79d = 这个属性
# this expression
this-expression-83e3 = 这个表达式
# this slice
this-slice-1597 = 这个切片
# a term of an entry that depends on the other entries
a-term-of-an-bfff = 某一项中依赖其他项的式子
# this comparison
this-comparison-be99 = 这个比较
# this sum of lists
this-sum-of-lists-d771 = 这种列表相加
# this use of a list of any length
this-use-of-a-10dc = 对任意长列表的这种用法
# a `while` loop that does not change just one number
a-while-loop-that-efa2 = 不是只改变一个数的 `while` 循环
# a `while` loop whose variable neither doubles nor changes by a fixed step
a-while-loop-whose-7942 = 变量既不翻倍也不按固定步长变化的 `while` 循环
# `break` in a loop over this
break-in-a-loop-f8d3 = 对它的循环中的 `break`
# `return` in a loop whose length is not known
return-in-a-loop-a14b = 长度未知的循环中的 `return`
# this `while` loop
this-while-loop-5f62 = 这个 `while` 循环
# a division that gives a float
a-division-that-gives-1bee = 结果为浮点数的除法
# this assignment
this-assignment-6b16 = 这个赋值
# this change to a list
this-change-to-a-375c = 对列表的这种修改
# this operation
this-operation-1466 = 这个运算
# a count of bits that is not reduced by a modulus
a-count-of-bits-b580 = 没有取模的二进制位计数
# a division by a variable or a large number
a-division-by-a-85a9 = 除以变量或很大的数

## grundy-query

# a law gives one winning move among so many, and not a list of them; leave out --moves
a-law-gives-one-945d = 走法这么多时，规律只能给出一种必胜走法，不能列出全部；请去掉 --moves
# there is a winning move, but none was found among so many
there-is-a-winning-4766 = 存在必胜走法，但走法太多，没有找到
# this may take too long; --guess would answer by a law that is checked but not proved
this-may-take-too-93b9 = 这可能耗时过长；加上 --guess 可以用已检验但未证明的规律作答
# the table need not go on
the-table-need-not-f771 = 表无须再算下去
# cannot save {}: {error}
cannot-save-error-184b = 无法保存 {$n1}：{$error}
# {path} is left as it is
path-is-left-as-ce8f = {$path} 保持原样
# it cannot be read: {error}
it-cannot-be-read-81ef = 无法读取：{$error}
# it is damaged: a value cannot have {width} bytes
it-is-damaged-a-695c = 文件已损坏：一个值不可能占 {$width} 字节
# it is damaged: it ends too soon
it-is-damaged-it-296a = 文件已损坏：内容不完整
# it is damaged: its checksum does not match
it-is-damaged-its-300d = 文件已损坏：校验和不符
# it is damaged or from a later release: its format version is {version}, not {VERSION}
it-is-damaged-or-cdc3 = 文件已损坏，或来自更新的版本：它的格式版本是 {$version}，不是 {$VERSION}
# it is not a checkpoint
it-is-not-a-4af0 = 这不是检查点文件
# it is the checkpoint of another game
it-is-the-checkpoint-24c1 = 这是另一个游戏的检查点
# {} is played under --misere, and so must the whole sum be
is-played-under-misere-a93c = {$n1} 按 --misere 规则进行，整个和也必须如此
# counting takes Grundy values below {LARGEST_VALUE}
counting-takes-grundy-values-edd4 = 计数要求 SG 值小于 {$LARGEST_VALUE}
# --mod needs a number from 1
mod-needs-a-number-21e4 = --mod 需要正整数
# --set {name} needs one value here, as the parts of a sum are of one game
set-name-needs-one-c785 = 这里 --set {$name} 只能取一个值，因为和的各部分属于同一个游戏
# some of these positions have no Grundy value, as play can repeat, so their sums are not counted
some-of-these-positions-4f0a = 对局可能循环，其中有些局面没有 SG 值，所以不对它们的和计数
# sums are counted in normal play only
sums-are-counted-in-360e = 只在正常规则下对和计数
# this count is too large; --mod allows any number of parts if they are ordered
this-count-is-too-1fed = 这个计数太大；各部分有序时，加上 --mod 就不限部分数
# {flag} is at most {MOST_PARTS}
flag-is-at-most-c2d2 = {$flag} 最大为 {$MOST_PARTS}
# {flag} starts from {least}
flag-starts-from-least-b2f9 = {$flag} 最小为 {$least}
# give one domain for this game's positions, such as list:1..9,0..9 or tree:1..9
give-one-domain-for-8f1d = 请为这个游戏的局面给出一个定义域，如 list:1..9,0..9 或 tree:1..9
# --guess would answer by a law that is checked but not proved: {}
guess-would-answer-by-f114 = 加上 --guess 可以用已检验但未证明的规律作答：{$n1}
# no law of it was found; `grundy pattern` with a wider table looks further
no-law-of-it-6548 = 没有找到它的规律；用更大的表运行 `grundy pattern` 可以找得更远
# no position of these ranges was found that the game and --where allow
no-position-of-these-15d8 = 在这些范围内没有找到游戏和 --where 都允许的局面
# --output is `value`, or the words for a win and a loss as in First/Second, and not {}
output-is-value-or-344e = --output 应为 `value`，或表示胜、负的两个词（如 First/Second），而不是 {$n1}
# the case {} has no Grundy value that is known, so ask for the winner
the-case-has-no-2643 = 数据 {$n1} 没有已知的 SG 值，请改问胜负
# the case {} is a draw, so --output needs a third word, as in First/Second/Draw
the-case-is-a-3d6b = 数据 {$n1} 是和局，所以 --output 需要第三个词，如 First/Second/Draw
# these limits are past any table of this game
these-limits-are-past-aba8 = 这些范围超出了这个游戏能打的表
# this may take long; {hint}
this-may-take-long-4a42 = 这可能很慢；{$hint}
# this was with {}
this-was-with-a07d = 当时 {$n1}
# The large answers are a guess, from a law that is checked but not proved: {}
the-large-answers-are-b42a = 大数据的答案是猜测，依据是已检验但未证明的规律：{$n1}
# The large answers follow from a proved law: {}
the-large-answers-follow-5b0e = 大数据的答案来自已证明的规律：{$n1}
# the law {} gives {given}, which is no Grundy value
the-law-gives-given-2b59 = 规律 {$n1} 给出 {$given}，这不是 SG 值
# a closing brace has no opening one; write it twice to print it
a-closing-brace-has-05ed = 右花括号没有对应的左花括号；要输出它，请连写两个
# a field is empty; put a name between its braces, as in {{n}}
a-field-is-empty-99cd = 有一个字段是空的；请在花括号中写上名字，如 {"{"}n{"}"}
# --input: {} gives no whole number, string, or list of them
input-gives-no-whole-24a9 = --input：{$n1} 的结果不是整数、字符串或它们的列表
# the brace of {} is never closed
the-brace-of-is-a575 = {$n1} 的花括号没有闭合
# the template has no field, so every input would be the same; write one as {{n}}
the-template-has-no-5327 = 模板中没有字段，所有输入都会相同；请像 {"{"}n{"}"} 这样写一个
# draw
draw-70f2 = 和局
# first
first-9271 = 先手
# play can enter the cycle {cycle}, and repeating play is not solved together with `split`, --misere or --every
play-can-enter-the-d04c = 对局可以进入环 {$cycle}；可循环的对局不能与 `split`、--misere 或 --every 一起求解
# second
second-b61f = 后手
# a table of genera has at most {MOST_POSITIONS} positions
a-table-of-genera-2d5c = 亏格表最多有 {$MOST_POSITIONS} 个局面
# --checkpoint is for the computed tables of subtraction, octal and hexadecimal games and Grundy's game, in normal play
checkpoint-is-for-the-9319 = --checkpoint 只用于正常规则下减法游戏、八进制和十六进制游戏以及 Grundy 游戏的表
# {path} holds the {} values so far
path-holds-the-values-f3df = {$path} 保存了目前的 {$n1} 个值
# resuming with the {count} values in {path}
resuming-with-the-count-9274 = 从 {$path} 中的 {$count} 个值继续
# this heap is past any search, and the misere quotient is verified only for heaps up to {heap}
this-heap-is-past-ad22 = 这一堆大得无法搜索，而反常商只验证到 {$heap} 颗石子
# a nimber must be below 2^64
a-nimber-must-be-0e62 = Nim 数必须小于 2^64
# a number
a-number-918c = 数
# an exponent is one ordinary integer
an-exponent-is-one-afd5 = 指数是一个普通整数
# an operator
an-operator-0586 = 运算符
# an operator or `)`
an-operator-or-3a43 = 运算符或 `)`
# {}, column {column}
column-column-ce63 = {$n1}，第 {$column} 列
# expected {wanted}, found {}
expected-wanted-found-aaef = 应为{$wanted}，实际是 {$n1}
# `^` is ambiguous; write + for XOR, which is nim addition, or ** for a power
is-ambiguous-write-for-b3c9 = `^` 有歧义；异或（即 Nim 加法）请写 +，乘方请写 **
# it ends where {wanted} should follow
it-ends-where-wanted-26af = 在应有{$wanted}的地方结束了
# nimbers have no minus, as each is its own negative; write +
nimbers-have-no-minus-edfa = Nim 数没有减号，每个数都是自己的相反数；请写 +
# this divides by zero
this-divides-by-zero-0ae9 = 除数为零
# a law has at most {MOST_AXES} parameters and constants with a range
a-law-has-at-bd69 = 一条规律最多有 {$MOST_AXES} 个带范围的参数和常量
# a law needs a range, such as 0..1000, for at least one parameter
a-law-needs-a-d77c = 找规律时至少有一个参数要给出范围，如 0..1000
# a table from a file is taken as it is, without RANGE, --where, --set or --misere
a-table-from-a-a917 = 文件中的表按原样使用，不能加 RANGE、--where、--set 或 --misere
# even a small table of this game takes long; give a RANGE for each parameter
even-a-small-table-e7b4 = 这个游戏连小表都很慢；请为每个参数给出 RANGE
# {} fails in a wider table: {error}
fails-in-a-wider-cd06 = {$n1} 在更大的表中出错：{$error}
# {} has one position, and a law needs many
has-one-position-and-df88 = {$n1} 只有一个局面，而找规律需要很多个
# no position of these ranges is asked about, so there is no table
no-position-of-these-95f5 = 这些范围内没有要问的局面，所以没有表
# time ran out before the table was at its widest; a RANGE gives the same one in each run
time-ran-out-before-42e2 = 表还没扩到最大，时间就用完了；给出 RANGE 可以让每次运行的表都相同
# a position to play has at most {MOST_MOVES} moves
a-position-to-play-91d9 = 用于对弈的局面最多有 {$MOST_MOVES} 种走法
# The rule allows these:
the-rule-allows-these-cd7f = 规则允许这些走法：
# , where {}
where-2737 = ，其中 {$n1}
# the prover takes only numbers and lists of them
the-prover-takes-only-ef3d = 证明器只接受数和数的列表
# the prover takes rules, and of the catalogue only games on one heap
the-prover-takes-rules-906d = 证明器接受规则；内置游戏中只接受单堆游戏
# a quotient is for a game on one heap, such as kayles or a rule with `def moves(n)`
a-quotient-is-for-3aab = 商只适用于单堆游戏，如 kayles 或带有 `def moves(n)` 的规则
# the usual amount of work is done, and --heaps asks for more
the-usual-amount-of-15b7 = 默认的计算量已用完，可用 --heaps 继续
# --all-roots needs one tree of `tree-staircase`
all-roots-needs-one-3192 = --all-roots 需要 `tree-staircase` 的一棵树
# part {}:
part-debe = 第{$n1}部分：
# lists, strings and trees are domains for a rule; {} takes ranges of numbers
lists-strings-and-trees-738e = 列表、字符串和树是规则的定义域；{$n1} 只接受数的范围
# range {}
range-69b0 = 范围 {$n1}
# `{signature}` would take a tuple for several arguments, so give a value for each parameter
signature-would-take-a-f6ec = `{$signature}` 会把元组当成多个参数，请为每个参数各给一个值
# a tree
a-tree-25d1 = 一棵树
# a tree with labels
a-tree-with-labels-783b = 一棵带标号的树
# a tuple of numbers
a-tuple-of-numbers-2bf7 = 数的元组
# `{name}` seems to be {}; give it a domain, as in: {} {words}
name-seems-to-be-a2e2 = `{$name}` 看来是{$n1}；请给它一个定义域，如：{$n2} {$words}
# choices of constants
choices-of-constants-72cc = 种常量取值
# in a table, a list, a string or a tree has a size of at most {LONGEST}
in-a-table-a-2d0a = 表中的列表、字符串或树的大小最多为 {$LONGEST}
# positions
positions-d69f = 个局面
# such a table takes values of up to 63 bits
such-a-table-takes-ad75 = 这种表的值最多 63 位
# these ranges have {count} {what}, and at most {most} can be listed
these-ranges-have-count-e494 = 这些范围共有 {$count} {$what}，最多只能列出 {$most}
# these ranges have more than 10^36 {what}, and at most {most} can be listed
these-ranges-have-more-3cb0 = 这些范围有超过 10^36 {$what}，最多只能列出 {$most}
# {}, for all {}{}
for-all-5f7d = {$n1}，对所有 {$n2}{$n3}
# induction on the length of play
induction-on-the-length-0f06 = 对对局长度的归纳
# a game is missing; `+` stands between two games, as in `nim 3 + bash:2 7`
a-game-is-missing-6e89 = 缺少游戏；`+` 应写在两个游戏之间，如 `nim 3 + bash:2 7`
# {} holds no position
holds-no-position-cc9c = {$n1} 中没有局面
# {label} position {}
label-position-7ee8 = {$label} 的局面 {$n1}
# {} needs a position, as in `grundy {example}`
needs-a-position-as-9812 = {$n1} 需要一个局面，如 `grundy {$example}`
# a table has at most {MOST_CELLS} cells
a-table-has-at-f588 = 一张表最多有 {$MOST_CELLS} 格
# give one range for each parameter ({names}), as in {}
give-one-range-for-23eb = 请为每个参数（{$names}）各给一个范围，如 {$n1}
# {} has no table, as its positions are not a few numbers
has-no-table-as-d9b3 = {$n1} 没有表，因为它的局面不是几个数
# laws and pictures take values of up to 63 bits
laws-and-pictures-take-3de9 = 规律和图像的值最多 63 位
#  or
or-e49a = {" "}或{" "}
# play can repeat, so some positions have no value; `grundy table --outcomes` says who wins them
play-can-repeat-so-8e07 = 对局可能循环，有些局面没有 SG 值；`grundy table --outcomes` 可以给出胜负
# {name} is written `{usage}`, as in `grundy {example}`
name-is-written-usage-a056 = {$name} 的写法是 `{$usage}`，如 `grundy {$example}`
# {name} takes nothing after its name
name-takes-nothing-after-caaa = {$name} 的名字后面不带参数
# the game `{expression}`
the-game-expression-5fb4 = 游戏 `{$expression}`
# a, b: a single bomb at that row and column, counted from 0
a-b-a-single-cd65 = a, b：该行该列（从 0 起）的一颗炸弹
# a, b: a single head at that row and column, counted from 0
a-b-a-single-e86a = a, b：该行该列（从 0 起）的一枚正面硬币
# a, b: an empty board of a rows and b columns
a-b-an-empty-7a72 = a, b：a 行 b 列的空棋盘
# A board is worth the XOR of its bombs alone. (0,i) and (i,0) are worth i, and (i,j) is the mex of g(x,j) XOR g(i,y) over x < i and y < j.
a-board-is-worth-9162 = 棋盘的 SG 值是各炸弹单独的 SG 值的异或和。(0,i) 与 (i,0) 的值为 i；(i,j) 的值是所有 x < i、y < j 的 g(x,j) XOR g(i,y) 的 mex。
# A board is worth the XOR of its heads alone, and a head the nim product of its row and its column.
a-board-is-worth-a361 = 棋盘的 SG 值是各正面硬币单独的 SG 值的异或和，一枚硬币的值是行号与列号的 Nim 积。
# a bomb becomes one above it and one to its left
a-bomb-becomes-one-3fef = 一颗炸弹变成上方和左方各一颗
# a row or a column is below 2^64
a-row-or-a-c132 = 行号和列号必须小于 2^64
# Bombs off the edges lie within the first 400 rows and columns.
bombs-off-the-edges-1dde = 不在边上的炸弹须位于前 400 行、前 400 列之内。
# cover a free 2x2 square of a board
cover-a-free-x-6af1 = 覆盖棋盘上 2x2 的空方块
# Cover a 2x2 square of free cells.
cover-a-x-square-ce60 = 覆盖一个 2x2 的空方块。
# cover {}
cover-d115 = 覆盖 {$n1}
# cover free cells of a board with a piece that you draw
cover-free-cells-of-89e5 = 用你自己画的骨牌覆盖棋盘上的空格
# Cover free cells with the piece, turned and flipped at will. PIECE is its rows, with # or 1 for its cells, as in 11/10; or a rectangle, as in 1x3. It has up to 64 cells.
cover-free-cells-with-1036 = 用骨牌覆盖空格，骨牌可以任意旋转、翻转。PIECE 按行写出，用 # 或 1 表示它的格子，如 11/10；也可以是矩形，如 1x3。最多 64 格。
# Cover free cells with the piece {}, turned and flipped at will.
cover-free-cells-with-24ad = 用骨牌 {$n1} 覆盖空格，骨牌可以任意旋转、翻转。
# cover the square whose top left cell is {}
cover-the-square-whose-ad09 = 覆盖左上角为 {$n1} 的方块
# Cover two free cells that lie side by side.
cover-two-free-cells-38d3 = 覆盖两个相邻的空格。
# cover two free cells of a board with a domino
cover-two-free-cells-cc6d = 用多米诺骨牌覆盖棋盘上的两个空格
# each cell is a row and a column, as in at:3,4/7,9
each-cell-is-a-33ba = 每个格子写成行号和列号，如 at:3,4/7,9
# Regions of the board are independent, and each is searched once for all its orientations. A region is lost if its half-turn answers every move.
regions-of-the-board-0773 = 棋盘的各区域相互独立，每个区域的各种朝向只搜索一次。若每一步都能用中心对称的一步回应，该区域必败。
# Regions of the board are independent, and each is searched once for all its orientations. A region is lost if its half-turn answers every move, as on a board with even sides. Two rows of n cells are worth n mod 2, and one is Dawson's Kayles.
regions-of-the-board-b161 = 棋盘的各区域相互独立，每个区域的各种朝向只搜索一次。若每一步都能用中心对称的一步回应，该区域必败，两边都是偶数的棋盘就是如此。两行 n 列的 SG 值为 n mod 2，一行则是 Dawson's Kayles。
# Remove a bomb. Put one anywhere higher in its column, and one anywhere further left in its row; on the top row or the left column only the possible one is put. Two bombs on a cell vanish, as does one put in the corner.
remove-a-bomb-put-6a3e = 拿走一颗炸弹，在同列上方任一格和同行左方任一格各放一颗；在第一行或第一列时只放能放的那一颗。同一格的两颗炸弹相互抵消，放到左上角的炸弹也会消失。
# replace the bomb at {} by {new}
replace-the-bomb-at-7448 = 把 {$n1} 的炸弹换成 {$new}
# Rows and columns below 2^64. The moves of a head are sought among 2^26 rows or columns.
rows-and-columns-below-bdd2 = 行号和列号小于 2^64。一枚正面硬币的走法在 2^26 行或列中寻找。
# Rows x columns of an empty board: 4x5. Or the rows from the top, with # or 1 for a covered cell: ..#./.... or 0010/0000. Moves name cells as (row,column), counted from 0.
rows-x-columns-of-8913 = 空棋盘写成 行x列：4x5。也可以从上到下写出各行，用 # 或 1 表示已覆盖的格子：..#./.... 或 0010/0000。走法中的格子写成 (行,列)，从 0 起。
# The cost grows exponentially with the area of the largest region. One that is searched fits in 16x16 or any rectangle of 300 cells, or has at most 1024 moves; if it is long and thin, 8192.
the-cost-grows-exponentially-1a4e = 耗时随最大区域的面积指数增长。要搜索的区域须能放进 16x16 或任何 300 格的矩形，或者走法不超过 1024 种；细长的区域可达 8192 种。
# The rows from the top, with # or 1 for a head: .#/#. or 01/10. Or the cells of the heads: at:3,4/7,9. Moves name cells as (row,column), counted from 0.
the-rows-from-the-4b79 = 从上到下写出各行，用 # 或 1 表示正面：.#/#. 或 01/10。也可以列出正面硬币所在的格子：at:3,4/7,9。走法中的格子写成 (行,列)，从 0 起。
# The rows from the top, with # or 1 for a bomb: .#/#. or 01/10. Or the cells of the bombs: at:3,4/7,9. Moves name cells as (row,column), counted from 0.
the-rows-from-the-a284 = 从上到下写出各行，用 # 或 1 表示炸弹：.#/#. 或 01/10。也可以列出炸弹所在的格子：at:3,4/7,9。走法中的格子写成 (行,列)，从 0 起。
# this game needs a board with its size, such as 4x5 or ..#/...
this-game-needs-a-080a = 这个游戏需要有确定大小的棋盘，如 4x5 或 ..#/...
# turn the coins at {}
turn-the-coins-at-85df = 翻转 {$n1} 的硬币
# Turn the four coins at the corners of a rectangle whose bottom right one is a head.
turn-the-four-coins-1c07 = 翻转一个矩形四角的硬币，其中右下角必须是正面。
# turn the four corners of a rectangle of coins
turn-the-four-corners-8410 = 翻转硬币矩形的四个角
# A loop is worth 1, so two of them cancel.
a-loop-is-worth-3881 = 一个自环的值为 1，所以两个自环相互抵消。
# A vertex with nothing on it is worth 0.
a-vertex-with-nothing-5712 = 上面什么都没有的顶点值为 0。
# {count} loops
count-loops-725e = {$count} 个自环
# On vertex {}: {terms} = {}
on-vertex-terms-2104 = 顶点 {$n1} 上：{$terms} = {$n2}
# Vertices {all} lie on cycles, so they fuse into {name}, and their {} edges become loops.
vertices-all-lie-on-5805 = 顶点 {$all} 在环上，所以缩成 {$name}，它们之间的 {$n1} 条边变成自环。
# a, b: a full bar of a rows and b columns
a-b-a-full-e038 = a, b：a 行 b 列的完整巧克力
# a bar's row lengths are all on one line, or one on each
a-bar-s-row-eb6e = 巧克力各行的长度要么都写在一行，要么每行写一个
# each number is a bar of one row; the rows of one bar are joined by commas, as in 5,5,3
each-number-is-a-a3b3 = 每个数都被当成只有一行的巧克力；同一块巧克力的各行用逗号连接，如 5,5,3
# Eat a cell of a bar, with all that are below it and right of it. The top left cell is poisoned, and is never eaten.
eat-a-cell-of-1d8e = 吃掉巧克力的一格，连同它右下方的所有格子。左上角的格子有毒，不能吃。
# eat a cell with all below and right of it
eat-a-cell-with-b0a5 = 吃掉一格及其右下方的所有格子
# eat from ({row},{})
eat-from-row-35c2 = 从 ({$row},{$n1}) 吃起
# Rows x columns of a full bar: 4x5. Or the lengths of its rows from the top: 5,5,3. Moves name cells as (row,column), counted from 0.
rows-x-columns-of-c2d4 = 完整的巧克力写成 行x列：4x5。也可以从上到下写出各行的长度：5,5,3。走法中的格子写成 (行,列)，从 0 起。
# The first player wins a full bar, or could steal the second's strategy. Two rows are lost when the upper is one cell longer. Values come from a table of all smaller bars.
the-first-player-wins-4a54 = 完整的巧克力先手必胜，否则先手可以窃取后手的策略。两行时，上行恰好多一格则必败。SG 值来自所有更小形状的表。
# Values up to about 16x16, 4x250 or 2x6000, which take minutes, at two bytes for each smaller bar.
values-up-to-about-788d = SG 值约可算到 16x16、4x250 或 2x6000，需要几分钟，每个更小的形状占两字节。
# A move is one of these: {clauses}.
a-move-is-one-0d1d = 每步是以下之一：{$clauses}。
# Any size.
any-size-f1bb = 大小不限。
# Any size once a period is proved; without one, heaps up to 4*10^9.
any-size-once-a-ac7c = 周期得到证明后大小不限；否则每堆最多 4*10^9。
# Any size once a period is proved; without one, heaps up to 10^6, in quadratic time.
any-size-once-a-d62c = 周期得到证明后大小不限；否则每堆最多 10^6，耗时为平方级。
# As octal, but a digit may also hold 8, for a move that leaves three heaps.
as-octal-but-a-cfb8 = 与 octal 相同，但每位数字还可以含 8，表示留下三堆的走法。
# Digit k after the point says what removing k stones from a heap may leave, as a sum of 1 for nothing, 2 for one heap and 4 for two heaps. A code that starts with 4 also splits a heap without removing any.
digit-k-after-the-b779 = 小数点后第 k 位说明从一堆取走 k 颗后可以留下什么，它是下列数之和：1 表示取光，2 表示留下一堆，4 表示留下两堆。以 4 开头的编码还允许不取石子而直接分堆。
# Heaps up to 4*10^9.
heaps-up-to-cef2 = 每堆最多 4*10^9。
# Knock down one pin, or two neighbouring pins, from a row.
knock-down-one-pin-bdc7 = 从一排木瓶中击倒一个，或相邻的两个。
# knock down one pin or two neighbours (octal:0.77)
knock-down-one-pin-dc02 = 击倒一个木瓶或相邻的两个（octal:0.77）
# knock down two neighbouring pins (octal:0.07)
knock-down-two-neighbouring-5445 = 击倒相邻的两个木瓶（octal:0.07）
# Knock down two neighbouring pins from a row.
knock-down-two-neighbouring-ed53 = 从一排木瓶中击倒相邻的两个。
# No formula and no period is known. Values come from a table.
no-formula-and-no-8895 = 尚无已知的公式或周期。SG 值来自打表。
# remove a cell with its neighbours (octal:0.137)
remove-a-cell-with-c0d5 = 拿走一格及其相邻的格子（octal:0.137）
# remove a whole heap whose size is among {takes}
remove-a-whole-heap-dd1e = 整堆取走大小属于 {$takes} 的一堆
# Remove one cell from a row, together with its neighbours.
remove-one-cell-from-db6c = 从一排格子中拿走一格，连同与它相邻的格子。
# split a heap into unequal parts
split-a-heap-into-1f19 = 把一堆分成不等的两堆
# Split one heap into two non-empty heaps of different sizes.
split-one-heap-into-c239 = 把一堆分成大小不同的两个非空堆。
# take a number among {takes} and split the rest into {left} heaps
take-a-number-among-0301 = 取走属于 {$takes} 的颗数，并把剩下的分成 {$left} 堆
# take and break by an octal code, such as 0.77
take-and-break-by-c4c5 = 按八进制编码取石子并分堆，如 0.77
# take from a larger heap a number among {takes}
take-from-a-larger-a888 = 从更大的一堆中取走属于 {$takes} 的颗数
# the same with up to three heaps, such as 0.3f
the-same-with-up-f29a = 同上，但最多分成三堆，如 0.3f
# The values have period 34 from 52, by the theorem of Guy and Smith.
the-values-have-period-2938 = 由 Guy-Smith 定理，SG 值从 52 起以 34 为周期。
# The values have period 12 from 71, by the theorem of Guy and Smith.
the-values-have-period-4e32 = 由 Guy-Smith 定理，SG 值从 71 起以 12 为周期。
# The values have period 34 from 53, by the theorem of Guy and Smith.
the-values-have-period-e6a6 = 由 Guy-Smith 定理，SG 值从 53 起以 34 为周期。
# Values come from a table. With t the place of the last non-zero digit, a period p that holds from s >= 1 up to 2s + p + t holds for ever (Guy and Smith).
values-come-from-a-2eef = SG 值来自打表。设最后一个非零数字在第 t 位，若周期 p 从 s >= 1 一直成立到 2s + p + t，它就永远成立（Guy-Smith 定理）。
# Values come from a table. A period p that holds from s >= 1 up to 3s + 2p + t holds for ever. A period that adds a saltus is only ever checked, and some end late.
values-come-from-a-ea37 = SG 值来自打表。若周期 p 从 s >= 1 一直成立到 3s + 2p + t，它就永远成立。带增量的周期只作检验，其中有些很晚才失效。
# a coin's place is below 2^64
a-coin-s-place-0e2c = 硬币的位置必须小于 2^64
# a place is listed twice, and it has only one coin
a-place-is-listed-89fb = 有一个位置写了两次，而那里只有一枚硬币
# A row is worth the XOR of its heads alone. A head at place n is worth n under turtles, the n-th number with an odd count of one bits under mock-turtles, n - 1 under twins, and the largest power of two that divides n under ruler.
a-row-is-worth-a61b = 一排硬币的 SG 值是各正面硬币单独的 SG 值的异或和。位置 n 上的正面硬币，在 turtles 中值为 n，在 mock-turtles 中为第 n 个二进制含奇数个 1 的数，在 twins 中为 n - 1，在 ruler 中为能整除 n 的 2 的最大幂。
# each word is read as a row of its own; the coins of one row stand together, as in 1011
each-word-is-read-2270 = 每个词都被当成单独的一排；同一排的硬币要连着写，如 1011
# head at {place}
head-at-place-0011 = 位置 {$place} 的正面
# n: a single head at place n, counted from 1
n-a-single-head-cf18 = n：位置 n（从 1 起）上的一枚正面硬币
# places are counted from 1, so there is no place 0
places-are-counted-from-0d12 = 位置从 1 开始编号，没有位置 0
# Places below 2^64. A winning move of ruler lists its run, which must fit in memory; --moves 0 skips that.
places-below-a-winning-9ef5 = 位置小于 2^64。ruler 的必胜走法要列出整段硬币，它必须能装进内存；用 --moves 0 可以跳过。
# The coins from the left, with 1 or H for heads: 1011 or HTHH. Or the places of the heads, counted from 1: at:3,10^18.
the-coins-from-the-d9a0 = 从左到右写出硬币，用 1 或 H 表示正面：1011 或 HTHH。也可以列出正面的位置（从 1 起）：at:3,10^18。
# there is no coin
there-is-no-coin-048d = 没有硬币
# there is no such rule; did you mean `coins:{near}`?
there-is-no-such-e521 = 没有这种规则；是想写 `coins:{$near}` 吗？
# Turn any run of neighbouring coins.
turn-any-run-of-6d54 = 翻转任意一段连续的硬币。
# Turn coins in a row; the rightmost one turned must go from heads to tails. RULE says which may turn. turtles: one or two. mock-turtles: one to three. twins: exactly two. ruler: any run of neighbours.
turn-coins-in-a-001c = 翻转一排中的硬币，最右边被翻的那枚必须从正面翻到反面。RULE 说明可以翻哪些。turtles：一枚或两枚。mock-turtles：一到三枚。twins：恰好两枚。ruler：任意连续的一段。
# turn coins: turtles, mock-turtles, twins or ruler
turn-coins-turtles-mock-f4bf = 翻硬币：turtles、mock-turtles、twins 或 ruler
# Turn exactly two coins.
turn-exactly-two-coins-f327 = 恰好翻转两枚硬币。
# Turn one or two coins.
turn-one-or-two-06c4 = 翻转一枚或两枚硬币。
# Turn one to three coins.
turn-one-to-three-f5fc = 翻转一到三枚硬币。
# turn the coin at place {place}
turn-the-coin-at-1d56 = 翻转位置 {$place} 的硬币
# turn the coins at places {first} to {last}
turn-the-coins-at-1f8f = 翻转位置 {$first} 到 {$last} 的硬币
# turn the coins at places {}
turn-the-coins-at-fd7a = 翻转位置 {$n1} 的硬币
# {turned} The rightmost one turned must go from heads to tails.
turned-the-rightmost-one-f710 = {$turned}最右边被翻的那枚必须从正面翻到反面。
# {wrong} is no coin; write 1 or H for heads, and 0 or T for tails, or list the heads as at:3,7
wrong-is-no-coin-6556 = {$wrong} 不是硬币；正面写 1 或 H，反面写 0 或 T，也可以像 at:3,7 这样列出正面的位置
# erase the 0 at place {} and all to its right
erase-the-at-place-692c = 擦掉第 {$n1} 位的 0 及其右边的所有数字
# lower a digit, or erase a 0 and all after it
lower-a-digit-or-5a79 = 减小一位数字，或擦掉一个 0 及其后的所有数字
# Lower one digit of a string, or erase a 0 together with everything to its right.
lower-one-digit-of-90e3 = 减小数字串中的一位，或擦掉一个 0 连同它右边的所有数字。
# lower the {before} at place {place} to {after}
lower-the-before-at-a54a = 把第 {$place} 位的 {$before} 减为 {$after}
# n: the digits of that number
n-the-digits-of-8dcd = n：这个数的各位数字
# No formula is known. Values come from a table, and winners alone from a sieve.
no-formula-is-known-abec = 尚无已知的公式。SG 值来自打表，只问胜负时用筛法。
# The digits, in which leading zeros count: 0120.
the-digits-in-which-ce6e = 数字串，前导零也算：0120。
# there is no digit
there-is-no-digit-6a22 = 没有数字
# Winners for any 9 digits. Values for any 8 digits, and for longer strings that reach at most 2^27 others.
winners-for-any-digits-02f0 = 任何 9 位数字串可判胜负。任何 8 位数字串可求 SG 值，更长的串则要求可到达的串不超过 2^27 个。
# A graph as for node-kayles: 1-2,2-3,3-1 or grid:3x8 or @FILE. After a move, the vertices that were left are gone, and the token's vertex comes first: token=2,2-3 or token=2,gone=1,path:9.
a-graph-as-for-5249 = 图的写法同 node-kayles：1-2,2-3,3-1 或 grid:3x8 或 @FILE。走过之后，离开的顶点被删去，棋子所在的顶点写在最前面：token=2,2-3 或 token=2,gone=1,path:9。
# A maximum matching has {}: {shown}
a-maximum-matching-has-4e31 = 一个最大匹配有 {$n1}：{$shown}
# A token starts on the vertex START of an undirected graph. Move it along an edge to a vertex that it has not visited.
a-token-starts-on-4ca6 = 棋子从无向图的顶点 START 出发。每步沿一条边把它移到没去过的顶点。
# {count} edges
count-edges-91e9 = {$count} 条边
# move a token along an edge, never to where it has been
move-a-token-along-5558 = 沿边移动棋子，不能回到去过的顶点
# Move the token along an edge to a vertex that it has not visited.
move-the-token-along-f70f = 沿一条边把棋子移到没去过的顶点。
# move the token from {} to {}
move-the-token-from-0986 = 把棋子从 {$n1} 移到 {$n2}
# the graph has no vertex {}
the-graph-has-no-7a1c = 图中没有顶点 {$n1}
# The player to move wins exactly when every maximum matching covers the token's vertex, by always moving along such a matching. That holds for any graph, bipartite or not. Grundy values come from a search.
the-player-to-move-9683 = 先手必胜当且仅当每个最大匹配都覆盖棋子所在的顶点，策略是始终沿这样的匹配走。这对任何图都成立，不限于二分图。SG 值来自搜索。
# 1 where every maximum matching covers it. The token is shaded.
where-every-maximum-matching-19f5 = 被每个最大匹配覆盖的顶点标 1。涂色的是棋子。
# Winners and winning moves take one maximum matching. Values for graphs of about 20 vertices, or more if they have few paths.
winners-and-winning-moves-519d = 判胜负和求必胜走法只需一次最大匹配。SG 值约可算到 20 个顶点，路径少的图还能更大。
# Without {token} a maximum matching has only {}, so it must be covered, and the position is won.
without-token-a-maximum-0ea4 = 去掉 {$token} 后最大匹配只有 {$n1} 条边，所以它必被覆盖，局面必胜。
# Without {token} a maximum matching still has {count}, so it need not be covered, and the position is lost.
without-token-a-maximum-9e6e = 去掉 {$token} 后最大匹配仍有 {$count} 条边，所以它不必被覆盖，局面必败。
# A vertex is worth the mex of its successors, and the tokens add up by XOR. Where a token can go round a cycle, Smith's generalised values say who wins, or that it is a draw.
a-vertex-is-worth-a4a9 = 顶点的 SG 值是其后继的 mex，各棋子的值取异或和。棋子能沿环走时，由 Smith 的广义 SG 值判定胜负或和局。
# In each vertex, its value. Shaded ones hold a token.
in-each-vertex-its-57ca = 顶点中写的是它的 SG 值。涂色的顶点上有棋子。
# Linear in the edges. With cycles, that times the largest value, and only in normal play.
linear-in-the-edges-f0f3 = 耗时与边数成正比。有环时再乘以最大的 SG 值，且只支持正常规则。
# move a token along a directed edge
move-a-token-along-c9c5 = 沿有向边移动棋子
# Move one token along one directed edge. Tokens may share a vertex. FILE has one edge FROM TO on each line, or is CSV or a DOT digraph.
move-one-token-along-6391 = 沿一条有向边移动一枚棋子。多枚棋子可以在同一顶点。FILE 每行一条边 FROM TO，也可以是 CSV 或 DOT 有向图。
# the graph has no vertex {}; the nearest name is {}
the-graph-has-no-58af = 图中没有顶点 {$n1}；最接近的名字是 {$n2}
# The vertex that holds one token.
the-vertex-that-holds-ffd4 = 一枚棋子所在的顶点。
# cut an edge of a rooted graph
cut-an-edge-of-139c = 删去有根图的一条边
# Cut one edge. All that no longer reaches the root goes too. The root is vertex 0, or 1 if there is no 0, unless it is named.
cut-one-edge-all-acf9 = 删去一条边，与根不再连通的部分一并去掉。不指定时根是顶点 0，没有 0 则是顶点 1。
# cut the edge {}
cut-the-edge-5c5a = 删去边 {$n1}
# Each vertex is shown for up to {MOST_EDGES} edges.
each-vertex-is-shown-5243 = 不超过 {$MOST_EDGES} 条边时才逐个顶点显示。
# In a tree, a vertex is worth the XOR over its children of (child + 1). In any graph, each 2-edge-connected piece is fused into a vertex, and each of its edges becomes a loop worth 1.
in-a-tree-a-57b8 = 在树中，顶点的 SG 值是各孩子的（值 + 1）的异或和。在一般图中，每个边双连通分量缩成一个顶点，其中每条边变成值为 1 的自环。
# In each vertex, the value of what stands on it alone.
in-each-vertex-the-d32e = 顶点中写的是它上方部分单独的 SG 值。
# left out {fallen} with no way to the root {root}
left-out-fallen-with-f32a = 已略去与根 {$root} 不连通的 {$fallen}
# The edges, loops and repeats too: 1-2,2-3,3-1. Or @FILE with one edge on each line.
the-edges-loops-and-aefb = 各条边，可以有自环和重边：1-2,2-3,3-1。也可以用 @FILE，每行一条边。
# The value takes linear time, and so does a winning cut outside cycles. Each edge inside a cycle may cost a pass over its piece; --moves 0 skips that.
the-value-takes-linear-67bb = 求 SG 值是线性时间，找环外的必胜删边也是。环内的每条边可能要遍历一次它所在的分量；用 --moves 0 可以跳过。
# A heap is worth its size. Under --misere the same holds while some heap is above 1; with none, the first player wins when the XOR is 0.
a-heap-is-worth-6bbe = 一堆的 SG 值就是石子数。在 --misere 下，只要有一堆大于 1，结论不变；否则异或和为 0 时先手必胜。
# A heap is worth its size, except that the values of 4k + 3 and 4k + 4 swap.
a-heap-is-worth-d008 = 一堆的 SG 值就是石子数，只是 4k + 3 与 4k + 4 的值互换。
# Any size, under --misere and --every too.
any-size-under-misere-b36a = 大小不限，在 --misere 和 --every 下也是。
# `{before} {text}` may be one number or two; part digits by _, and drop leading zeros
before-text-may-be-7943 = `{$before} {$text}` 可能是一个数，也可能是两个；请用 _ 分隔数位，并去掉前导零
# Bouton's theorem that a nim heap is worth its size
bouton-s-theorem-that-0891 = Bouton 定理（Nim 堆的 SG 值等于石子数）
# Lasker's theorem that only 4k + 3 and 4k + 4 swap values
lasker-s-theorem-that-0d92 = Lasker 定理（只有 4k + 3 与 4k + 4 的值互换）
# {} may be one number or several; part heaps by spaces, and digits by _
may-be-one-number-0638 = {$n1} 可能是一个数，也可能是几个；请用空格分隔各堆，用 _ 分隔数位
# split the heap of {heap} into {}
split-the-heap-of-7790 = 把 {$heap} 这一堆分成 {$n1}
# take any number from one heap
take-any-number-from-2f07 = 从一堆中取任意多颗
# Take any number of stones from one heap.
take-any-number-of-ba2b = 从一堆中取走任意多颗石子。
# Take any number of stones from one heap, or split a heap into two non-empty heaps.
take-any-number-of-c0d4 = 从一堆中取走任意多颗石子，或把一堆分成两个非空堆。
# take any number, or split a heap in two
take-any-number-or-033f = 取任意多颗，或把一堆分成两堆
# Take from 1 to M stones from one heap.
take-from-to-m-7b64 = 从一堆中取走 1 到 M 颗石子。
# Take from 1 to {} stones from one heap.
take-from-to-stones-978b = 从一堆中取走 1 到 {$n1} 颗石子。
# take {taken} from the heap of {heap} and split the rest into {}
take-taken-from-the-caab = 从 {$heap} 这一堆取走 {$taken}，并把剩下的分成 {$n1}
# take {taken} from the heap of {heap}
take-taken-from-the-d53b = 从 {$heap} 这一堆取走 {$taken}
# take 1 to M from a heap
take-to-m-from-6dc6 = 从一堆中取 1 到 M 颗
# The size of one heap: 7.
the-size-of-one-a337 = 一堆的石子数：7。
# the theorem that a heap of n is worth n mod (M + 1)
the-theorem-that-a-438d = 巴什博弈定理（n 颗石子的 SG 值为 n mod (M + 1)）
# Whatever one player takes, the other can complete it to M + 1, so a heap of n is worth n mod (M + 1).
whatever-one-player-takes-9575 = 无论一方取多少，另一方都能凑成 M + 1，所以 n 颗石子的 SG 值为 n mod (M + 1)。
# write each heap as one number, with spaces between heaps: 3 4 5
write-each-heap-as-7224 = 每堆写成一个数，堆与堆之间用空格分隔：3 4 5
# All the heaps: 3,5,7.
all-the-heaps-4c1d = 所有的堆：3,5,7。
# {count} stones
count-stones-f981 = {$count} 颗石子
# each number is read as a staircase of its own; for one staircase write 2,0,5
each-number-is-read-459a = 每个数都被当成单独的阶梯；同一个阶梯请写成 2,0,5
# each number is read as a strip of its own; for one strip write 1,5,6
each-number-is-read-8b92 = 每个数都被当成单独的纸带；同一条纸带请写成 1,5,6
# each number is read as a game of its own; for the heaps of one game write 3,5,7
each-number-is-read-a2ab = 每个数都被当成单独的游戏；同一个游戏的各堆请写成 3,5,7
# {} from the heap of {before}
from-the-heap-of-ff5a = {$before} 这一堆的 {$n1}
# Move any number of stones from one step to the step below. Stones that leave step 1 are out of play.
move-any-number-of-212c = 把某一级台阶上任意多颗石子移到下一级。移出第 1 级的石子离场。
# move {} from step 1 out of play
move-from-step-out-c200 = 把第 1 级的 {$n1}移出场外
# move {} from step {} to step {below}
move-from-step-to-1d2e = 把 {$n1}从第 {$n2} 级移到第 {$below} 级
# move stones down one step
move-stones-down-one-b201 = 把石子移下一级台阶
# slide a coin left along a strip
slide-a-coin-left-d3e5 = 沿纸带向左滑动硬币
# Slide one coin left along a strip of cells, without meeting or passing another.
slide-one-coin-left-66b2 = 沿一排格子向左滑动一枚硬币，不能碰到或越过其他硬币。
# slide the coin on cell {} to cell {}
slide-the-coin-on-6fff = 把第 {$n1} 格的硬币滑到第 {$n2} 格
# Stones moved from an even step can be moved on at once, so a staircase is worth the XOR of its odd steps.
stones-moved-from-an-fe28 = 从偶数级移下来的石子可以立即再移下去，所以阶梯的 SG 值是奇数级石子数的异或和。
# take {}
take-7ecb = 取走 {$n1}
# Take any numbers of stones from at least one and at most {} heaps.
take-any-numbers-of-7b2c = 从至少一堆、至多 {$n1} 堆中各取任意多颗石子。
# Take any numbers of stones from at least one and at most K heaps.
take-any-numbers-of-e2a9 = 从至少一堆、至多 K 堆中各取任意多颗石子。
# take from 1 to K heaps at once
take-from-to-k-a46e = 同时从 1 到 K 堆中取
# The cells that hold a coin, counted from 1, in any order: 1,5,6.
the-cells-that-hold-6335 = 有硬币的格子，从 1 起编号，顺序不限：1,5,6。
# the first cell is blank; write 0 there, or remove it
the-first-cell-is-962d = 第一格是空的；请写上 0，或删掉它
# The gaps between coins, read from the right, are the steps of a staircase, so the strip is worth the XOR of every second gap.
the-gaps-between-coins-2038 = 从右往左看，硬币之间的空隙就是阶梯的各级，所以纸带的 SG 值是每隔一个空隙的异或和。
# The stones on steps 1, 2, 3 and so on: 2,0,5.
the-stones-on-steps-0a95 = 第 1、2、3……级台阶上的石子数：2,0,5。
# Winners and winning moves for any size. Values if K is 1 or covers all heaps, and otherwise while the positions below, times the moves, are at most 3*10^7.
winners-and-winning-moves-b12f = 胜负和必胜走法不限大小。K 为 1 或不小于堆数时可求 SG 值；否则要求更小的局面数与走法数之积不超过 3*10^7。
# With the heaps in binary, the position is lost exactly when every column has a multiple of K + 1 ones. Grundy values come from a search.
with-the-heaps-in-90a2 = 把各堆写成二进制，局面必败当且仅当每一位上 1 的个数都是 K + 1 的倍数。SG 值来自搜索。
# a board of queens has at most {MOST_QUEENS} squares
a-board-of-queens-d9fe = 皇后棋盘最多有 {$MOST_QUEENS} 格
# a cycle has at least 3 vertices
a-cycle-has-at-c35f = 环至少有 3 个顶点
# a named graph has at most {MOST_VERTICES} vertices
a-named-graph-has-d0b7 = 按名字生成的图最多有 {$MOST_VERTICES} 个顶点
# the cycle has at least 3 vertices, and the step is at least 1 and less than that
the-cycle-has-at-58c0 = 环至少有 3 个顶点，步长至少为 1 且小于环长
# there is no family of graphs {}; did you mean `{near}`?
there-is-no-family-23e9 = 没有 {$n1} 这一族图；是想写 `{$near}` 吗？
# write rows x columns, as in grid:3x8
write-rows-x-columns-4209 = 请写成 行x列，如 grid:3x8
# write the length of the cycle and the inner step, as in petersen:5,2
write-the-length-of-19dd = 请写出环长和内圈的步长，如 petersen:5,2
# a table from a file is no game; `grundy pattern data:FILE` finds its law
a-table-from-a-307e = 文件中的表不是游戏；`grundy pattern data:FILE` 可以找它的规律
# there is no game {};{hint} `grundy games` lists them all
there-is-no-game-81b7 = 没有游戏 {$n1}；{$hint}`grundy games` 会列出全部游戏
# Components are independent. A path is Dawson's chess, and a move in a cycle leaves a path. Others are searched, once for all their images under the graph's symmetries.
components-are-independent-a-f4c6 = 各连通分量相互独立。路径就是 Dawson's chess，在环上走一步会留下路径。其余的图靠搜索，在图的对称下相同的局面只搜索一次。
# {count} neighbours
count-neighbours-4a99 = {$count} 个邻点
# Edges and lone vertices: 1-2,2-3,5. Or g6:TEXT in graph6 or sparse6, grid:3x8, queens:8, petersen:7,2, path:9 or cycle:9. Or @FILE with an edge list, CSV, DOT, PACE, graph6 or sparse6.
edges-and-lone-vertices-6543 = 边和孤立点：1-2,2-3,5。也可以是 g6:TEXT（graph6 或 sparse6）、grid:3x8、queens:8、petersen:7,2、path:9 或 cycle:9。还可以用 @FILE，内容为边表、CSV、DOT、PACE、graph6 或 sparse6。
# In each vertex, the value after removing it.
in-each-vertex-the-0647 = 顶点中写的是删去它之后的 SG 值。
# Paths and cycles of 2^22 vertices, and other components of 1024. The cost of a search grows exponentially with the size.
paths-and-cycles-of-2f7b = 路径和环可达 2^22 个顶点，其他连通分量可达 1024 个。搜索的耗时随规模指数增长。
# Remove a vertex of an undirected graph, together with its neighbours.
remove-a-vertex-of-78e9 = 删去无向图的一个顶点及其所有邻点。
# remove a vertex with its neighbours
remove-a-vertex-with-d829 = 删去一个顶点及其邻点
# remove vertex {name}
remove-vertex-name-294e = 删去顶点 {$name}
# remove vertex {name} with {}
remove-vertex-name-with-c46f = 删去顶点 {$name} 及 {$n1}
# there are several graphs in graph6, and a file holds one
there-are-several-graphs-3c79 = graph6 文本中有多个图，而一个文件只能有一个
# A box of some size holds c stones. Add from 1 to c*c stones without passing the size. An empty box has no move.
a-box-of-some-8a86 = 一个有容量的盒子里装着 c 颗石子。每步放入 1 到 c*c 颗，不能超过容量。空盒子无法操作。
# a heap, or a heap and a limit as in 13,4
a-heap-or-a-74c4 = 石子数，或石子数和上限（如 13,4）
# a size and the stones in the box, as in 20,3
a-size-and-the-d0ca = 容量和盒中的石子数（如 20,3）
# a: the size, b: the stones
a-the-size-b-5971 = a：容量，b：石子数
# add {added} to the box of size {}
add-added-to-the-d3f5 = 往容量为 {$n1} 的盒子里放 {$added}
# add up to c*c stones to a box that holds c
add-up-to-c-4231 = 往装有 c 颗的盒子里最多放 c*c 颗
# Any size, under --every too.
any-size-under-every-a2f6 = 大小不限，在 --every 下也是。
# {count} numbers
count-numbers-85c5 = {$count} 个数
# expected {}, found {count}
expected-found-count-bcb3 = 应为{$n1}，实际有 {$count}
# Go through the quotients q of Euclid's algorithm from last to first, starting with g = 0. Each makes g = q - 1 if q <= g, and g = q otherwise.
go-through-the-quotients-195e = 从 g = 0 开始，倒序处理辗转相除的每个商 q：若 q <= g 则令 g = q - 1，否则令 g = q。
# Let t be the largest number with t + t*t < size. With c > t the box is worth size - c; otherwise it is worth as much as c stones in a box of size t.
let-t-be-the-0feb = 设 t 是满足 t + t*t < 容量 的最大数。若 c > t，盒子的 SG 值为 容量 - c；否则与容量为 t、装有 c 颗的盒子相同。
# n for openings, or n, limit
n-for-openings-or-33e2 = 开局用 n，否则用 n, limit
# take a multiple of the smaller heap from the larger
take-a-multiple-of-d7ad = 从大堆中取走小堆的倍数
# Take a positive multiple of the smaller of two heaps from the larger. It is over when a heap is empty.
take-a-positive-multiple-ec63 = 从两堆中较大的一堆取走较小一堆的正整数倍。有一堆取空时结束。
# Take any number of stones from one of two heaps, or from both positive amounts that differ by at most K. K is 0 unless it is given.
take-any-number-of-8952 = 从两堆之一取任意多颗石子，或从两堆各取正数颗且数量相差不超过 K。不指定时 K 为 0。
# Take any number of stones from one of two heaps, or the same number from both.
take-any-number-of-8af5 = 从两堆之一取任意多颗石子，或从两堆取同样多颗。
# Take any number of stones from one of two heaps, or from both positive amounts that differ by at most {}.
take-any-number-of-a9fd = 从两堆之一取任意多颗石子，或从两堆各取正数颗且数量相差不超过 {$n1}。
# take at most twice, or K times, what was just taken
take-at-most-twice-cf71 = 最多取上一步的两倍或 K 倍
# take from one heap, or about the same from both
take-from-one-heap-f119 = 从一堆中取，或从两堆取差不多的数量
# take {} from the heap of {}
take-from-the-heap-1c84 = 从 {$n2} 这一堆取走 {$n1}
# take {taken} from both heaps
take-taken-from-both-a426 = 从两堆各取走 {$taken}
# take {taken} from the heap of {} and {} from the heap of {}
take-taken-from-the-75c4 = 从 {$n1} 这一堆取走 {$taken}，从 {$n3} 这一堆取走 {$n2}
# take {taken} from the heap of {}
take-taken-from-the-c880 = 从 {$n1} 这一堆取走 {$taken}
# the factor K is below 2^64
the-factor-k-is-e56d = 倍数 K 必须小于 2^64
# The first move may take any number but the whole heap. Each later move takes at most {factor} times what the last one took.
the-first-move-may-23c3 = 第一步可以取任意多颗，但不能取完。以后每步最多取上一步的 {$factor} 倍。
# The first move may take any number but the whole heap. Each later move takes at most K times what the last one took. K is 2 unless it is given.
the-first-move-may-b4cd = 第一步可以取任意多颗，但不能取完。以后每步最多取上一步的 K 倍。不指定时 K 为 2。
# The heap before the first move: 13. Later, the heap and the most that may be taken: 13,4.
the-heap-before-the-cd4c = 开局时写石子数：13。之后写石子数和最多可取的数量：13,4。
# The lost openings start with 1, and each next one is the last plus the first whose K-fold reaches that. For K = 2 they are the Fibonacci numbers. The player to move wins exactly when the smallest term of the heap's greedy sum of them may be taken. Grundy values come from a table.
the-lost-openings-start-b0cc = 必败的开局从 1 开始，下一项等于当前末项加上第一个 K 倍不小于末项的项。K = 2 时就是斐波那契数。把石子数贪心地拆成这些数之和，先手必胜当且仅当能取走其中最小的一项。SG 值来自打表。
# The size, then the stones: 20,3.
the-size-then-the-49a9 = 先写容量，再写石子数：20,3。
# Two heaps, in either order: 3,5.
two-heaps-in-either-2fb3 = 两堆，顺序不限：3,5。
# two heaps with a comma between them, as in 3,5
two-heaps-with-a-dcc3 = 用逗号分隔的两堆（如 3,5）
# Winners and winning moves for any size, and with K = 0 under --misere too. Values while (a + 1)(b + 1) <= 2^25, for example both heaps up to 5791; with K = 1, up to about 170.
winners-and-winning-moves-c753 = 胜负和必胜走法不限大小，K = 0 时在 --misere 下也是。SG 值要求 (a + 1)(b + 1) <= 2^25，例如两堆都不超过 5791；K = 1 时约到 170。
# Winners and winning moves for any size if K is 2, and else while K ln(n / K^2) is below about 8*10^6. Values for heaps up to 2*10^6 / K, or 1414 if that is more, and never past 10^6.
winners-and-winning-moves-f016 = K 为 2 时胜负和必胜走法不限大小，否则要求 K ln(n / K^2) 约小于 8*10^6。SG 值可算到 2*10^6 / K 与 1414 中的较大者，但不超过 10^6。
# With a <= b and d = b - a, the pair is lost exactly when a = floor(d * phi), which is (d + isqrt(5 d^2)) div 2. With a K, it is lost when d = n (K + 1) and a = floor(n * r), where r^2 + (K - 1) r = K + 1. Grundy values come from a table.
with-a-b-and-8b8a = 设 a <= b，d = b - a，局面必败当且仅当 a = floor(d * phi)，即 (d + isqrt(5 d^2)) div 2。带 K 时，必败局面满足 d = n (K + 1) 且 a = floor(n * r)，其中 r^2 + (K - 1) r = K + 1。SG 值来自打表。
# the root {} is not one of its vertices
the-root-is-not-db11 = 根 {$n1} 不是它的顶点
# there is no vertex 0 or 1 to be the root; name one as `{usage}`
there-is-no-vertex-3578 = 没有顶点 0 或 1 可以作根；请像 `{$usage}` 这样指定
# move from {} to {}
move-from-to-3b99 = 从 {$n1} 走到 {$n2}
# remove {}
remove-13cc = 拿走 {$n1}
# --set {name} needs one value here; a range is for table, pattern and check
set-name-needs-one-fa1c = 这里 --set {$name} 只能取一个值；范围用于 table、pattern 和 check
# --set {name}: no rule file here assigns a name, as in `{name} = 3`, outside a function
set-name-no-rule-e29e = --set {$name}：这里没有哪个规则文件在函数之外给名字赋值（如 `{$name} = 3`）
# --set {name}: the rule assigns no {} outside a function; did you mean `{near}`?
set-name-the-rule-156b = --set {$name}：规则没有在函数之外给 {$n1} 赋值；是想写 `{$near}` 吗？
# split {} into {}
split-into-fd11 = 把 {$n1} 分成 {$n2}
# there is no function {}
there-is-no-function-3908 = 没有函数 {$n1}
# a move takes less than 2^64
a-move-takes-less-2698 = 每步所取的数量必须小于 2^64
# Any size with one range, or once a period is proved. Without one, heaps up to 4*10^9; or with several long ranges, 2^22 runs of equal values.
any-size-with-one-7cd1 = 只有一个区间或周期得到证明时大小不限。否则每堆最多 4*10^9；有多个长区间时，最多 2^22 个等值段。
# take a number that is in the set S
take-a-number-that-e683 = 取走属于集合 S 的颗数
# Take from one heap a number of stones that is in the set S, written as 1,3,4 or with ranges as 1,4..6.
take-from-one-heap-87a8 = 从一堆中取走属于集合 S 的颗数，S 写成 1,3,4，也可以带区间，如 1,4..6。
# Take from one heap a number of stones that is among {}.
take-from-one-heap-e987 = 从一堆中取走属于 {$n1} 的颗数。
# the range {} ends before it starts
the-range-ends-before-361a = 区间 {$n1} 的终点小于起点
# the theorem that a heap of n is worth (n mod (L + R)) div L
the-theorem-that-a-c2f8 = 区间减法定理（n 颗石子的 SG 值为 (n mod (L + R)) div L）
# With one range L..R, a heap of n is worth (n mod (L + R)) div L. Other values come from a table, and are periodic in the end: a period is proved once it holds for max(S) heaps in a row. Under --misere a heap plays as the nim heap of its value.
with-one-range-l-61a7 = 只有一个区间 L..R 时，n 颗石子的 SG 值为 (n mod (L + R)) div L。其他情形靠打表，最终必有周期：周期连续成立 max(S) 项即得证。在 --misere 下，一堆等同于石子数为其 SG 值的 Nim 堆。
# The lost pairs are those of normal play, with 0,1 and 2,2 in place of 0,0 and 1,2.
the-lost-pairs-are-f727 = 必败局面与正常规则下相同，只是把 0,0 和 1,2 换成 0,1 和 2,2。
# the theorem of `grundy games {}`
the-theorem-of-grundy-0a01 = {" "}`grundy games {$n1}` 中的定理
# {cause}, so this is no tree
cause-so-this-is-e374 = {$cause}，所以这不是树
# Counts of any size. One root takes linear time; all roots take O(nK) time and 4nK bytes.
counts-of-any-size-3d72 = 石子数不限大小。一个根是线性时间；所有根需要 O(nK) 时间和 4nK 字节。
# In each vertex, its stones. The shaded ones are XORed.
in-each-vertex-its-a402 = 顶点中写的是它的石子数。涂色的顶点参与异或。
# Move any number of stones from a vertex to the one that is {} levels above it.
move-any-number-of-618a = 把一个顶点上任意多颗石子移到它上方 {$n1} 层的顶点。
# Move any number of stones from a vertex to its K-th ancestor, which must exist. The root is vertex 0, or 1 if there is no 0, unless it is named.
move-any-number-of-a381 = 把一个顶点上任意多颗石子移到它的 K 级祖先，该祖先必须存在。不指定时根是顶点 0，没有 0 则是顶点 1。
# move {} from vertex {source} to vertex {target}
move-from-vertex-source-928d = 把 {$n1}从顶点 {$source} 移到顶点 {$target}
# move stones K levels up a tree
move-stones-k-levels-1c78 = 把石子沿树上移 K 层
# no path joins vertex {} to {}
no-path-joins-vertex-b7ec = 顶点 {$n1} 与 {$n2} 不连通
# Only the stones whose depth div K is odd count:
only-the-stones-whose-a34c = 只有 深度 div K 为奇数的石子起作用：
# the edge {closing} closes a cycle
the-edge-closing-closes-727c = 边 {$closing} 形成了环
# The edges and VERTEX=STONES in one list: 1-2,2-3,2=4,3=1. Or @FILE with one of them on each line.
the-edges-and-vertex-bdc1 = 各条边和 顶点=石子数 写在同一个列表里：1-2,2-3,2=4,3=1。也可以用 @FILE，每行一项。
# The tree is worth the XOR of the vertices whose depth div K is odd. --all-roots finds the value for every root at once, by rerooting.
the-tree-is-worth-1193 = 树的 SG 值是 深度 div K 为奇数的顶点上石子数的异或和。--all-roots 用换根法一次求出每个根的值。
# vertex {}
vertex-3394 = 顶点 {$n1}
# An empty box has no move.
an-empty-box-has-07da = 空盒子无法操作。
# between {} and {}
between-and-c1bc = {$n1} 与 {$n2} 之间
# floor(d * phi) = {} is the smaller heap, so the pair is lost.
floor-d-phi-is-8df2 = floor(d * phi) = {$n1} 正是较小的一堆，所以局面必败。
# floor(d * phi) = {} is not the smaller heap, so the pair is won.
floor-d-phi-is-b475 = floor(d * phi) = {$n1} 不是较小的一堆，所以局面必胜。
# floor({} * r) = {} is not the smaller heap, so the pair is won.
floor-r-is-not-a0d7 = floor({$n1} * r) = {$n2} 不是较小的一堆，所以局面必胜。
# floor({} * r) = {} is the smaller heap, so the pair is lost.
floor-r-is-the-f28c = floor({$n1} * r) = {$n2} 正是较小的一堆，所以局面必败。
# heap {nth}
heap-nth-4558 = 第 {$nth} 堆
# {heap} = 4 * {times} + {rest}, so it is worth one more than its size.
heap-times-rest-so-08a2 = {$heap} = 4 * {$times} + {$rest}，所以 SG 值比石子数大 1。
# {heap} = 4 * {times} + {rest}, so it is worth its size.
heap-times-rest-so-9433 = {$heap} = 4 * {$times} + {$rest}，所以 SG 值等于石子数。
# {heap} = 4 * {times} + {rest}, so it is worth one less than its size.
heap-times-rest-so-ffd5 = {$heap} = 4 * {$times} + {$rest}，所以 SG 值比石子数小 1。
# left of {}
left-of-e8b7 = {$n1} 的左边
# Only the odd steps count:
only-the-odd-steps-796f = 只有奇数级起作用：
# q = {large} div {small} = {} makes g = {}
q-large-div-small-f832 = q = {$large} div {$small} = {$n1}，得 g = {$n2}
# Size {s}: t = {t}, and {c} <= t, so it plays as a box of size {t}.
size-s-t-t-658b = 容量 {$s}：t = {$t}，而 {$c} <= t，所以等同于容量为 {$t} 的盒子。
# Size {s}: t = {t}, and {c} > t, so it is worth {s} - {c} = {value}.
size-s-t-t-8a26 = 容量 {$s}：t = {$t}，而 {$c} > t，所以 SG 值为 {$s} - {$c} = {$value}。
# step {step}
step-step-f2a1 = 第 {$step} 级
# That is no multiple of K + 1, so the pair is won.
that-is-no-multiple-10dc = 它不是 K + 1 的倍数，所以局面必胜。
# The free cells in every second gap, from the right:
the-free-cells-in-dba8 = 从右起每隔一个空隙中的空格数：
# The greedy sum of lost openings is {stones} = {sum}.
the-greedy-sum-of-58be = 贪心地拆成必败开局之和：{$stones} = {$sum}。
# The ones in each column: {}.
the-ones-in-each-d01b = 每一位上 1 的个数：{$n1}。
# The Zeckendorf sum is {stones} = {sum}.
the-zeckendorf-sum-is-93d0 = 齐肯多夫分解是 {$stones} = {$sum}。
# With a limit of {limit}, its smallest term {smallest} may not be taken, so the heap is lost.
with-a-limit-of-283c = 上限为 {$limit}，取不了最小的一项 {$smallest}，所以必败。
# With a limit of {limit}, its smallest term {smallest} may be taken, which wins.
with-a-limit-of-d7aa = 上限为 {$limit}，可以取走最小的一项 {$smallest}，所以必胜。
# cannot write the output: {error}
cannot-write-the-output-eff9 = 无法写出结果：{$error}
# line {line}
line-line-d0d2 = 第 {$line} 行
# a picture has at most {MOST_VERTICES} vertices and {MOST_EDGES} edges
a-picture-has-at-bbc0 = 一幅图最多有 {$MOST_VERTICES} 个顶点和 {$MOST_EDGES} 条边
# {number} is negative or not whole, and numbers here start from 0
number-is-negative-or-3798 = {$number} 是负数或不是整数，而这里的数是从 0 起的整数
# Example
example-a151 = 示例
# `grundy games NAME` gives a game's rules, syntax, theorem and limits.
grundy-games-name-gives-23aa = `grundy games NAME` 给出一个游戏的规则、写法、定理和限制。
# Rules
rules-485b = 规则
# A position is worth the least value that none of its options has, the mex.
a-position-is-worth-69f0 = 局面的 SG 值是所有后继局面都没有取到的最小值，即 mex。
# A sum is worth the XOR of its parts: 1 in each binary column with an odd number of ones.
a-sum-is-worth-ab80 = 和的 SG 值是各部分的异或和：二进制中有奇数个 1 的位取 1。
# {count} turns
count-turns-ddd5 = {$count} 步
# even
even-cf40 = 偶数
# {} has length {}.
has-length-2eee = {$n1} 的步数为 {$n2}。
# {} has no value, and alone it is a draw.
has-no-value-and-5b21 = {$n1} 没有 SG 值，单独来看是和局。
# {} has no value, but it can move to 0.
has-no-value-but-1bc7 = {$n1} 没有 SG 值，但能走到 0。
# {} is won, though its value is past the limit.
is-won-though-its-639c = {$n1} 必胜，但它的 SG 值超出了可求的范围。
# {} is worth {}.
is-worth-1d28 = {$n1} 的 SG 值为 {$n2}。
# -> {} is worth {lower}
is-worth-lower-e457 = -> {$n1} 的值为 {$lower}
# -> {} is worth {sum}{}
is-worth-sum-c0d4 = -> {$n1} 的值为 {$sum}{$n2}
# It can reach the cycle {cycle}.
it-can-reach-the-13e6 = 它可以到达环 {$cycle}。
# Its options have length {length}.
its-options-have-length-45e2 = 它的后继步数为 {$length}。
# Its options have lengths {}.
its-options-have-lengths-e6d6 = 它的后继步数为 {$n1}。
# Moves reach every value below {value}, and none reaches {value}.
moves-reach-every-value-ecfc = 小于 {$value} 的每个值都能走到，而 {$value} 走不到。
# No move leaves the value 0.
no-move-leaves-the-ac51 = 没有一步能走到值 0。
# odd
odd-f784 = 奇数
# part {number}
part-number-211a = 第{$number}部分
# Part {number} can go from {before} to {before} XOR {total} = {after}.
part-number-can-go-34ff = 第{$number}部分可以从 {$before} 变为 {$before} XOR {$total} = {$after}。
# Part {}, {text},
part-text-8f69 = 第{$n1}部分 {$text}
# Play can repeat. A position still has a value if every option that is not lower can be answered by a move back to that value (Smith, 1966); such values add up by XOR. A part without one is a draw, unless it can move to the value of all the rest.
play-can-repeat-a-ac51 = 对局可能循环。如果每个不更小的后继都能被一步走回该值，局面仍然有值（Smith，1966），这些值按异或相加。没有值的部分是和局，除非它能走到其余部分的总值。
# Play reaches too many positions to find a value, but those near the start settle who wins. A position is won if some move leaves a lost one, and lost if every move leaves a won one, however far other lines of play may run.
play-reaches-too-many-678e = 可到达的局面太多，求不出 SG 值，但开头附近的局面已足以决定胜负。能走到必败态的局面必胜，只能走到必胜态的局面必败，不论其他变化有多长。
# The last part to end decides, so its winner drags it out and its loser hurries. A part's length is 0 when it is over; else 1 more than its longest option of even length or, with none, than its shortest option.
the-last-part-to-7971 = 最后结束的部分决定胜负，所以能赢它的一方尽量拖延，会输的一方尽快结束。已结束的部分步数为 0；否则为步数是偶数的后继中最长者加 1，没有这样的后继则为最短者加 1。
# The longest lasts {turns}, which is {parity}, so the {winner} player wins.
the-longest-lasts-turns-22bc = 最长的部分持续 {$turns}，是{$parity}，所以{$winner}必胜。
# The position {text}
the-position-text-d751 = 局面 {$text}
# The value is 0 and no move keeps it so. The second player wins by always restoring it.
the-value-is-and-9765 = 值为 0，且没有一步能保持为 0。后手每次都把它恢复为 0，即可获胜。
# The value is not 0, so the first player wins by moving to 0.
the-value-is-not-7422 = 值不为 0，所以先手走到 0 即可获胜。
# {count} elements
count-elements-6861 = {$count} 个元素
# Every part is fickle here
every-part-is-fickle-8c63 = 这里每一部分都是易变的
# {from} -> {to} leaves the value {worth}
from-to-leaves-the-03f3 = {$from} -> {$to} 之后值为 {$worth}
# {} has the element {}.
has-the-element-c589 = {$n1} 的元素是 {$n2}。
# In misere play a finished game is worth 1, and any other the mex of its options. Values of parts do not add up, so the options are those of the whole position.
in-misere-play-a-c7a1 = 在反常规则下，已结束的游戏值为 1，其余局面的值是后继的 mex。各部分的值不能相加，所以要看整个局面的后继。
# In misere play, two sums are alike if no third sum, added to both, gives them different winners. The classes of alike sums are the elements of the quotient, and a sum has the product of its parts' elements.
in-misere-play-two-f328 = 在反常规则下，如果给两个和加上任何同一个和，胜负都相同，就称它们等价。这些等价类就是商的元素，和的元素是各部分元素的乘积。
# {} is not fickle, so nothing swaps
is-not-fickle-so-5c98 = {$n1} 不是易变的，所以不发生互换
# It applies to every sum of heaps up to {heap}; larger ones were not tried.
it-applies-to-every-444e = 它适用于每堆不超过 {$heap} 颗的任何和；更大的没有尝试。
# It applies to every sum of positions that these parts reach.
it-applies-to-every-5a92 = 它适用于这些部分能到达的局面的任何和。
# It does not apply. The smallest position that breaks it is {}, which the {} player wins.
it-does-not-apply-26e4 = 它在这里不适用。最小的反例是 {$n1}，该局面{$n2}必胜。
# {reason}, and the {} player wins.
reason-and-the-player-38df = {$reason}，{$n1}必胜。
# The anti-Nim rule says that the first player wins just if the XOR of the Grundy values is not 0 and some part is worth more than 1, or if neither is so.
the-anti-nim-rule-b57c = Anti-Nim 规则（SJ 定理）说：先手必胜当且仅当“SG 值的异或和不为 0”与“某一部分的 SG 值大于 1”同时成立或同时不成立。
# The product is {product}, which is a losing element, so the second player wins.
the-product-is-product-7b87 = 乘积是 {$product}，是必败元素，所以后手必胜。
# The product is {product}, which is no losing element, so the first player wins by moving to one.
the-product-is-product-a14a = 乘积是 {$product}，不是必败元素，所以先手走到一个必败元素即可获胜。
# The quotient that covers these parts is verified, and has {}.
the-quotient-that-covers-1bb3 = 覆盖这些部分的商已经验证，它有 {$n1}。
# There is no move, so the other player moved last.
there-is-no-move-ec2b = 已无路可走，所以最后一步是对方走的。
# These games are tame: misere play keeps the normal value of a sum, unless every part is fickle, like a Nim heap of 0 or 1. Then 0 and 1 swap.
these-games-are-tame-e918 = 这些游戏是温顺的：反常规则下和的值与正常规则下相同，除非每一部分都像 0 或 1 颗的 Nim 堆那样是易变的，那时 0 与 1 互换。
# Whether it applies here was not settled, so do not rely on it.
whether-it-applies-here-d2f3 = 它在这里是否适用尚未确定，请不要依赖它。
# {}, but that is too large to paste
but-that-is-too-9907 = {$n1}，但它太大，不便粘贴
# Checked for {}.\nIt is not proved, so it may fail further on.
checked-for-it-is-798e = 已检验 {$n1}。{"\u000A"}它没有得到证明，在更大的范围内可能不成立。
# Growth: {}
growth-1de8 = 增长：{$n1}
# it is a draw
it-is-a-draw-81f5 = 这是和局
# Largest value: {value}, at {position}
largest-value-value-at-d9de = 最大值：{$value}，位于 {$position}
# Losing positions
losing-positions-ab7e = 必败局面
# Losing positions ({zeros}): {}{more}
losing-positions-zeros-more-a4e5 = 必败局面（{$zeros} 个）：{$n1}{$more}
# losing   {}{suffix}\nwinning  {}{suffix}
losing-suffix-winning-suffix-bf5d = 必败  {$n1}{$suffix}{"\u000A"}必胜  {$n2}{$suffix}
# No law shows for {}. A wider RANGE looks further.
no-law-shows-for-0385 = 在 {$n1} 中看不出规律。更大的 RANGE 可以找得更远。
# Period {period} from {start}
period-period-from-start-4dac = 从 {$start} 起周期为 {$period}
# Period {period} with saltus {saltus} from {start}
period-period-with-saltus-ff9d = 从 {$start} 起周期为 {$period}，每周期增加 {$saltus}
# play can repeat and there is no Grundy value
play-can-repeat-and-95de = 对局可能循环，没有 SG 值
# Proved by {proof}.
proved-by-proof-a722 = 已证明，依据是{$proof}。
# The formula fails at {named}: it gives {}, but {}.
the-formula-fails-at-29ad = 公式在 {$named} 处不成立：它给出 {$n1}，而实际上{$n2}。
# The formula holds at the 1 position.
the-formula-holds-at-162f = 公式在这 1 个局面上成立。
# The formula holds at all {count} positions.
the-formula-holds-at-c2a7 = 公式在全部 {$count} 个局面上成立。
# The Grundy value in {game}. The player to move loses where it is 0.
the-grundy-value-in-9a55 = {$game} 的 SG 值。值为 0 时先手必败。
# the Grundy value is {value}
the-grundy-value-is-e94f = {" "}SG 值为 {$value}
# the player to move wins
the-player-to-move-5da7 = 先手必胜
# the player to move loses
the-player-to-move-9065 = 先手必败
# The table fits {law}, but that fails at {}.
the-table-fits-law-0b19 = 表符合 {$law}，但它在 {$n1} 处不成立。
# To search the OEIS: {}
to-search-the-oeis-05ce = 可在 OEIS 中搜索：{$n1}
# {value} by {bound}
value-by-bound-b077 = 到 {$bound} 为 {$value}
# Values
values-3d0b = SG 值
# Whether the player to move loses in {game}.
whether-the-player-to-b431 = 在 {$game} 中先手是否必败。
# A turn moves in every part that has a move. Whoever cannot move loses.
a-turn-moves-in-d5ba = 每回合要在每个还能走的部分各走一步。无路可走者输。
# {label}: the moves are those that this gives:
label-the-moves-are-b932 = {$label}：走法由以下代码给出：
# No move wins there, and this keeps the draw.
no-move-wins-there-78f7 = 那里没有必胜的走法，这一步保住了和局。
# Now, with the player to move as the first:
now-with-the-player-23ef = 现在，把轮到走的一方看作先手：
# That position was lost, so no move would have done better.
that-position-was-lost-3440 = 那个局面必败，换哪一步都不会更好。
# That was a mistake. This would have won: {}
that-was-a-mistake-ee61 = 那一步是失误。这样走本可以赢：{$n1}
# That was a mistake. This would have kept the draw: {}
that-was-a-mistake-fd7f = 那一步是失误。这样走本可以保和：{$n1}
# This wins: it leaves a position in which every move loses.
this-wins-it-leaves-5507 = 这一步必胜：它留下的局面怎么走都输。
# Whoever cannot move loses.
whoever-cannot-move-loses-def5 = 无路可走者输。
# Whoever moves last loses.
whoever-moves-last-loses-19d4 = 走最后一步者输。
# {count} positions
count-positions-e906 = {$count} 个局面
# Drawn
drawn-2906 = 和局
# Lost
lost-e077 = 必败
# No value
no-value-f832 = 没有值
# The order of the entries does not matter, so only one order is shown.
the-order-of-the-bc92 = 各项的顺序无关紧要，所以只显示一种顺序。
# Value {value}
value-value-3272 = 值为 {$value}
#  with {}
with-b292 = （{$n1}）
# Won
won-dedd = 必胜
# A sum is lost just when the product of its heaps' elements is a losing one.
a-sum-is-lost-8f9d = 一个和必败，当且仅当各堆元素的乘积是必败元素。
# Element of each heap
element-of-each-heap-f07a = 各堆的元素
# Generators
generators-049c = 生成元
# It is proved for all sums: from heap {start} on, the elements repeat with period {period}.
it-is-proved-for-8e03 = 它对所有的和都已证明：从 {$start} 颗石子起，各堆的元素以 {$period} 为周期。
# It is proved for all sums of heaps up to {}, and may grow beyond.
it-is-proved-for-9e41 = 它对每堆不超过 {$n1} 颗的所有和都已证明，再往后可能变大。
# It stopped at heap {}: {cause}.
it-stopped-at-heap-5292 = 计算停在 {$n1} 颗石子：{$cause}。
# Losing elements
losing-elements-a251 = 必败元素
# Relations
relations-969d = 关系
# tame
tame-6187 = 温顺
# The misere quotient has {order}, {losing} of them losing.
the-misere-quotient-has-a034 = 反常商有 {$order}，其中 {$losing} 个必败。
# The misere quotient up to heap {} has {order}, {losing} of them losing.
the-misere-quotient-up-1eb9 = 到 {$n1} 颗石子为止的反常商有 {$order}，其中 {$losing} 个必败。
# wild
wild-133d = 狂野
# grundy(n) is the misere value of a heap, and loses_sum(heaps) tells whether the player to move loses.
grundy-n-is-the-e421 = grundy(n) 是一堆的反常 SG 值，loses_sum(heaps) 判断先手是否必败。
# It multiplies in the misere quotient, in one step for each heap.
it-multiplies-in-the-18a3 = 它在反常商中做乘法，每堆一步。
# loses_sum(heaps) tells whether the player to move loses a sum in {game}.
loses-sum-heaps-tells-9c03 = loses_sum(heaps) 判断 {$game} 的一个和是否先手必败。
# This game is proved tame, so its heaps play as the Nim heaps of their normal values.
this-game-is-proved-1fb1 = 这个游戏已证明是温顺的，所以每一堆等同于石子数为其正常 SG 值的 Nim 堆。
# cannot make the picture: {cause}
cannot-make-the-picture-4530 = 无法生成图像：{$cause}
# a picture has at most {MOST_DIAGRAMS} parts
a-picture-has-at-3bd1 = 一幅图最多有 {$MOST_DIAGRAMS} 个部分
# --plot draws positions of hackenbush, tree-staircase, graph, node-kayles and geography
plot-draws-positions-of-9671 = --plot 可以画 hackenbush、tree-staircase、graph、node-kayles 和 geography 的局面
# ; value {value}
value-value-869c = ；SG 值 {$value}
# Winner: {}{value}
winner-value-367f = 胜者：{$n1}{$value}
# Winning move: {}
winning-move-a78a = 必胜走法：{$n1}
# a PNG has at most 2^26 pixels; this picture fits an SVG
a-png-has-at-9a75 = PNG 最多有 2^26 个像素；这幅图可以存为 SVG
# it is empty
it-is-empty-8620 = 它是空的
# Grundy values of {name}
grundy-values-of-name-cc99 = {$name} 的 SG 值
# 0, losing
losing-db2c = 0，必败
# Misere values of {name}
misere-values-of-name-70f1 = {$name} 的反常 SG 值
# --plot needs one range or two; give the other parameters one value each
plot-needs-one-range-2526 = --plot 需要一个或两个范围；其余参数请各给一个值
# value
value-1d77 = SG 值
# winning
winning-090d = 必胜
# A move changes one entry and looks at no other. So a list is the sum of its entries, and by the Sprague-Grundy theorem its value is the XOR of theirs. It is left to show that one entry is worth its term in the formula, which is f below.
a-move-changes-one-2bdf = 每步只改变一项，且与其他项无关。所以列表是各项的和，由 Sprague-Grundy 定理，它的值是各项的异或和。只需再证明一项的值等于它在公式中对应的式子，下面记作 f。
# A move replaces one entry, and the formula depends only on some sums and XORs over the entries. So those stand for the other entries in what follows.
a-move-replaces-one-1a52 = 每步替换一项，而公式只依赖各项的几个和与异或和。所以下面用它们代表其余各项。
# A position without a move is won, and the formula is false there.
a-position-without-a-01e1 = 无路可走的局面必胜，公式在那里为假。
# A position without a move has the misere value 1, and f is 1 there.
a-position-without-a-b97d = 无路可走的局面反常 SG 值为 1，f 在那里也是 1。
#  A sum of parts has the XOR of their values.
a-sum-of-parts-e12c = 几个部分之和的值是它们的异或和。
# {end} Each step was decided for all integers, by finite automata.
end-each-step-was-02e5 = {$end}每一步都由有限自动机对所有整数作了判定。
# From a won position, the move to {it} wins.
from-a-won-position-3930 = 在必胜局面中，走到 {$it} 即可获胜。
# From every other position{has_move}, some move leads to one where it is true.
from-every-other-position-cf01 = 从其他每个局面{$has_move}，都有一步走到公式为真的局面。
# From every position{has_move}, some move leads to each smaller value of f, down to 0.
from-every-position-has-6ed8 = 从每个局面{$has_move}，f 的每个更小的值（直到 0）都有一步可以走到。
#  in each part that it leaves
in-each-part-that-736a = （就它留下的每一部分而言）
# in misere play,
in-misere-play-c264 = 在反常规则下，
# larger
larger-4089 = 更大
# {misere}the Grundy value is f({}) = {formula}
misere-the-grundy-value-0660 = {$misere}SG 值为 f({$n1}) = {$formula}
# {misere}the player to move loses just where {formula}
misere-the-player-to-bee4 = {$misere}先手必败当且仅当 {$formula}
# No move keeps the value of f.{parts}
no-move-keeps-the-1db0 = 没有一步能保持 f 的值不变。{$parts}
# No move leads from a position where the formula is true to another such.
no-move-leads-from-b8c3 = 没有一步能从公式为真的局面走到另一个这样的局面。
# , or ends the game
or-ends-the-game-7afb = ，或者结束游戏
# Play ends: a move replaces an entry by {change} ones, and that cannot go on for ever.
play-ends-a-move-7bf8 = 对局必然结束：每步把一项换成{$change}的项，这不可能永远进行下去。
# Play ends: every move lowers {rank}{each}, and that cannot fall for ever.
play-ends-every-move-08be = 对局必然结束：每步都使 {$rank} 减小{$each}，而它不可能永远减小。
# Play ends: of {}, every move lowers the first that it changes, and none can fall for ever.
play-ends-of-every-6f49 = 对局必然结束：在 {$n1} 中，每步都使第一个改变的量减小，而它们都不可能永远减小。
# Play ends, since no move leaves a position.
play-ends-since-no-8c59 = 对局必然结束，因为没有一步会留下局面。
# Proved: {}\nfor all {}\n\n{proof}
proved-for-all-proof-74e2 = 已证明：{$n1}{"\u000A"}对所有 {$n2}{"\u000A"}{"\u000A"}{$proof}
# Refuted. {counterexample}
refuted-counterexample-0243 = 不成立。{$counterexample}
# smaller
smaller-c668 = 更小
# So by induction on the length of play, a player who is given a position where it is true must leave one where it is false, and the other can always answer.
so-by-induction-on-58b9 = 于是对对局长度归纳可知：面对公式为真的局面的一方只能留下公式为假的局面，而对方总能应对。
# So f is the least value that no move reaches, and by induction on the length of play it is the Grundy value.
so-f-is-the-4cb2 = 所以 f 是走不到的最小值，对对局长度归纳可知，它就是 SG 值。
#  that has a move
that-has-a-move-12cc = （只要还能走）
# The formula holds at the smallest {}.
the-formula-holds-at-0b5a = 公式在最小的 {$n1}上成立。
# The law is shown for more positions than were asked about, since moves lead to those.
the-law-is-shown-b408 = 由于走法会通向所问范围之外，这条规律是对更多的局面证明的。
# There are so few positions that the formula was checked at each of them.
there-are-so-few-14b3 = 局面很少，所以对每一个都检验了公式。
# Unknown. It was not shown that {}: {reason}
unknown-it-was-not-1570 = 未知。没能证明“{$n1}”：{$reason}
# {wider}Every move stays among these positions{exits}.
wider-every-move-stays-61bc = {$wider}每一步都留在这些局面之内{$exits}。
# It is a draw: with best play the game never ends.
it-is-a-draw-eca7 = 和局：双方都不出错时，对局永不结束。
# Root {root}: the {} player wins; the Grundy value is {value}.
root-root-the-player-e951 = 根 {$root}：{$n1}必胜；SG 值为 {$value}。
# The Grundy value is {value}.
the-grundy-value-is-5b84 = SG 值为 {$value}。
# The Grundy value is past this game's limit for values.
the-grundy-value-is-9e27 = SG 值超出了这个游戏可求的范围。
# The Grundy value is unknown, as play reaches too many positions.
the-grundy-value-is-b6c4 = 可到达的局面太多，SG 值未知。
# The misere Grundy value is {value}.
the-misere-grundy-value-e476 = 反常 SG 值为 {$value}。
# The misere quotient gives the winner, but no value.
the-misere-quotient-gives-cf10 = 反常商给出胜负，但不给出 SG 值。
# The {} player wins.
the-player-wins-5427 = {$n1}必胜。
# There is no Grundy value, as play can repeat.
there-is-no-grundy-abcb = 对局可能循环，没有 SG 值。
# This follows from a proved law
this-follows-from-a-2ed7 = 这来自已证明的规律
# This is a guess, from a law that is checked but not proved
this-is-a-guess-fbfd = 这是猜测，依据是已检验但未证明的规律
# Winning turn:
winning-turn-4552 = 必胜的一回合：
# 0 if the player to move loses, 1 if they win, 2 for a draw
if-the-player-to-dda4 = 0 表示先手必败，1 表示先手必胜，2 表示和局
# {} {name}{indices} is {meaning}{blanks}.
name-indices-is-meaning-9881 = {$n1} {$name}{$indices}：{$meaning}{$blanks}。
# the Grundy value
the-grundy-value-4687 = SG 值
# ; -1 where there is none
where-there-is-none-4ccc = ；没有值处为 -1
# a law has at most {MOST_AXES} parameters
a-law-has-at-7b42 = 一条规律最多有 {$MOST_AXES} 个参数
# a row has a position's arguments and then its value, as in `7 2`
a-row-has-a-3fa3 = 每行先写局面的各参数，再写它的值，如 `7 2`
# a table has numbers up to 10^18
a-table-has-numbers-c79f = 表中的数最大为 10^18
# {count} fields
count-fields-47c8 = {$count} 个字段
# {} is not a whole number
is-not-a-whole-3e2c = {$n1} 不是整数
# position {} has the value {value}, but it had {before}
position-has-the-value-170c = 局面 {$n1} 的值是 {$value}，但之前是 {$before}
# there is no row of numbers
there-is-no-row-b24b = 没有由数组成的行
# these positions lie too far apart: a law needs most positions up to the largest
these-positions-lie-too-3821 = 这些局面太稀疏：找规律需要最大局面以内的大部分局面
# this row has {}, but line {first_line} has {width}
this-row-has-but-ff74 = 这一行有 {$n1}，而第 {$first_line} 行有 {$width} 个
# {word} is negative, and arguments and Grundy values start from 0
word-is-negative-and-9f18 = {$word} 是负数，而参数和 SG 值都从 0 起
# this is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8
this-is-not-utf-5ff8 = 这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16；请另存为 UTF-8
# a domain starts with list:, string: or tree:
a-domain-starts-with-4c94 = 定义域以 list:、string: 或 tree: 开头
# a {kind} of a domain has a size of at most {LONGEST}
a-kind-of-a-9696 = 定义域中 {$kind} 的大小最多为 {$LONGEST}
# a tree has at least 1 vertex
a-tree-has-at-752f = 树至少有 1 个顶点
# {} comes twice; list each character once, with nothing between them, as in string:1..8,abc
comes-twice-list-each-1983 = {$n1} 出现了两次；每个字符只写一次，中间不加分隔，如 string:1..8,abc
# domain {}
domain-526d = 定义域 {$n1}
# give the lengths and then the entries, as in list:1..4,0..6
give-the-lengths-and-9d1a = 请先给长度，再给各项的范围，如 list:1..4,0..6
# give the lengths and then the characters, as in string:1..10,01
give-the-lengths-and-ff9e = 请先给长度，再给字符，如 string:1..10,01
# laws, domains and --where take numbers up to 10^18
laws-domains-and-where-72c6 = 规律、定义域和 --where 中的数最大为 10^18
# {} cannot name a vertex
cannot-name-a-vertex-68dc = {$n1} 不能作顶点的名字
# {} cannot name a vertex, unless it stands in double quotes
cannot-name-a-vertex-833a = {$n1} 不能作顶点的名字，除非放在双引号中
# {} is more than the two vertices of an edge; quote a name that has spaces, or name the columns in a first row such as `from,to,weight`
is-more-than-the-ab71 = {$n1} 多于一条边的两个顶点；含空格的名字请加引号，或在首行写出列名，如 `from,to,weight`
# {} is not an edge such as 1-2
is-not-an-edge-2ea4 = {$n1} 不是 1-2 这样的边
# {} is one vertex, and an edge needs two
is-one-vertex-and-b919 = {$n1} 只是一个顶点，而一条边需要两个
# {} may be two names; put the one with a hyphen in quotes
may-be-two-names-6d59 = {$n1} 可能是两个名字；含连字符的名字请加引号
# the stones of vertex {} are given twice
the-stones-of-vertex-26a8 = 顶点 {$n1} 的石子数给了两次
# there is no edge; write them as 1-2,2-3
there-is-no-edge-7776 = 没有边；请写成 1-2,2-3
# {} does not fill the columns of the header
does-not-fill-the-4f85 = {$n1} 没有填满表头的各列
# {text} may be a name or a comment; quote it, or put a space after its sign
text-may-be-a-c2c9 = {$text} 可能是名字，也可能是注释；请加引号，或在符号后加一个空格
# the first vertex of this edge is blank
the-first-vertex-of-9cf5 = 这条边的第一个顶点是空的
# a directed `digraph`
a-directed-digraph-96df = 有向的 `digraph`
# a subgraph at an end of an edge must have all its vertices in one place
a-subgraph-at-an-c975 = 作为边的端点的子图，其顶点必须写在一处
# a subgraph has its vertices in braces
a-subgraph-has-its-6ea6 = 子图的顶点要写在花括号中
# an undirected `graph`
an-undirected-graph-8795 = 无向的 `graph`
# DOT has at most {MOST_EDGES} edges here
dot-has-at-most-f1fa = 这里的 DOT 最多有 {$MOST_EDGES} 条边
# expected a name, found {}
expected-a-name-found-7b8d = 应为名字，实际是 {$n1}
# {} has no end
has-no-end-7c69 = {$n1} 没有结束
# the file ends before the graph's closing `}}`
the-file-ends-before-b746 = 文件在图的右花括号 `{"}"}` 之前就结束了
# there is more text after the graph's closing `}}`
there-is-more-text-6239 = 图的右花括号 `{"}"}` 之后还有内容
# this game needs {wanted}
this-game-needs-wanted-6fda = 这个游戏需要{$wanted}
# {a} and {b} are read as different vertices
a-and-b-are-39ef = {$a} 与 {$b} 被当成不同的顶点
# line {line}: {}
line-line-8ce7 = 第 {$line} 行：{$n1}
# line {line}, {}, is read as a header
line-line-is-read-1bff = 第 {$line} 行 {$n1} 被当成表头
# the names of the columns, or an edge
the-names-of-the-8d1f = 列名，也可能是一条边
# there is no edge
there-is-no-edge-24e2 = 没有边
# a count, but {vertices} vertices and {edges} edges follow
a-count-but-vertices-9a5f = 数量，但后面有 {$vertices} 个顶点和 {$edges} 条边
# a count, or a lone vertex
a-count-or-a-c5ff = 数量，也可能是一个孤立点
# a header counts at most 2^22 vertices without an edge
a-header-counts-at-fe40 = 表头最多能声明 2^22 个没有边的顶点
# a title, but is read as part of the graph
a-title-but-is-74cc = 标题，但被当成了图的一部分
# counts, but is read as an edge
counts-but-is-read-81e6 = 数量，但被当成了一条边
# {} may be {}; say --header yes to skip it, or --header no to read it
may-be-say-header-6afd = {$n1} 可能是{$n2}；用 --header yes 跳过它，或用 --header no 读入它
# the counts of vertices and edges, or an edge
the-counts-of-vertices-de88 = 顶点数和边数，也可能是一条边
# the header counts {count} edges, not {edges}
the-header-counts-count-e465 = 表头声明了 {$count} 条边，而不是 {$edges} 条
# the header counts {total} vertices, so {unnamed} stand alone
the-header-counts-total-d0df = 表头声明了 {$total} 个顶点，所以有 {$unnamed} 个是孤立点
# each edge of this file is read as a move from its first vertex to its second
each-edge-of-this-41d3 = 这个文件的每条边都被当成从第一个顶点到第二个顶点的一步
# line {line}: {} is not two vertices from 1 to {vertices}
line-line-is-not-6cc3 = 第 {$line} 行：{$n1} 不是 1 到 {$vertices} 之间的两个顶点
# the line `p` counts {edges} edges, and the file has {}
the-line-p-counts-4070 = `p` 行声明了 {$edges} 条边，而文件中有 {$n1} 条
# a file has less than {} MB here
a-file-has-less-7db0 = 这里的文件必须小于 {$n1} MB
# a file name is missing
a-file-name-is-aefd = 缺少文件名
# standard input
standard-input-9793 = 标准输入
# character {}, {}, is not in graph6, which has `?` to `~`
character-is-not-in-b976 = 第 {$n1} 个字符 {$n2} 不属于 graph6，它只用 `?` 到 `~`
# graph6 for {order} vertices has {needed} characters after their number
graph-for-order-vertices-55c4 = {$order} 个顶点的 graph6 在顶点数之后应有 {$needed} 个字符
# sparse6 has at most 2^22 vertices here
sparse-has-at-most-f3ae = 这里的 sparse6 最多有 2^22 个顶点
# the graph6 text ends before its number of vertices
the-graph-text-ends-0999 = graph6 文本在顶点数之前就结束了
# the last character of the graph6 text has bits beyond the graph
the-last-character-of-3b55 = graph6 文本的最后一个字符含有图之外的位
# line
line-d114 = 行
# row
row-8430 = 行
# the board has no cells; write its size as 4x5, or its rows as ..#/...
the-board-has-no-aa03 = 棋盘没有格子；请像 4x5 这样写大小，或像 ..#/... 这样写出各行
# {unit} {number}: a cell is blank; write `.` or `0` in each free cell
unit-number-a-cell-256a = {$unit} {$number}：有一格是空白；每个空格都请写 `.` 或 `0`
# {unit} {number}: this row has {width} cells, and the first has {columns}
unit-number-this-row-3eeb = {$unit} {$number}：这一行有 {$width} 格，而第一行有 {$columns} 格
# {unit} {number}: {wrong} is no cell; write `.` or `0`, and `#` or `1`
unit-number-wrong-is-ae54 = {$unit} {$number}：{$wrong} 不是格子；请写 `.` 或 `0`，以及 `#` 或 `1`
# write a size with an x, as in 4x5, and part rows by /, as in 10/11
write-a-size-with-d23c = 大小用 x 连接，如 4x5；各行用 / 分隔，如 10/11
# vertex names take at most 4 GiB in all
vertex-names-take-at-547c = 顶点名字总共最多占 4 GiB
# a number has at most {MOST_DIGITS} digits
a-number-has-at-2123 = 一个数最多有 {$MOST_DIGITS} 位
# a number is missing
a-number-is-missing-520a = 缺少一个数
# {} is negative, and numbers here start from 0
is-negative-and-numbers-6dcd = {$n1} 是负数，而这里的数从 0 起
# {} is not a whole number such as 7, 1e6 or 10^18
is-not-a-whole-0f35 = {$n1} 不是 7、1e6 或 10^18 这样的整数
# {list} may be one number or several; part digits by _, and drop leading zeros
list-may-be-one-63d2 = {$list} 可能是一个数，也可能是几个；请用 _ 分隔数位，并去掉前导零
# a range is written with two points, as in 0..100
a-range-is-written-3e0f = 范围用两个点来写，如 0..100
# it ends before it starts
it-ends-before-it-057a = 终点小于起点
# a quoted field runs into other text
a-quoted-field-runs-e268 = 带引号的字段后面紧跟着其他内容
# if this line is a title, skip it with --header yes
if-this-line-is-c7ff = 如果这一行是标题，请用 --header yes 跳过
# misere play
misere-play-11d2 = 反常规则
# no law shows in this table, so there is no code; a wider RANGE looks further
no-law-shows-in-963c = 这张表中看不出规律，所以没有代码；更大的 RANGE 可以找得更远
# where {it}
where-it-f47f = 其中 {$it}
# a turn here is {}
a-turn-here-is-8621 = 这里的一回合包含 {$n1}
# all roots are solved in normal play, with no explanation or picture
all-roots-are-solved-639c = 所有根只在正常规则下求解，且不带讲解和图像
# {} fits {}
fits-7dce = {$n1} 对应 {$n2}
# {} is not a legal move
is-not-a-legal-c1b8 = {$n1} 不是合法的走法
# move {place} cannot be made here
move-place-cannot-be-a7e6 = 这里不能走第 {$place} 种走法
# the game is over
the-game-is-over-10b1 = 游戏已经结束
# a picture takes plain ranges of numbers, without a domain, --where or a range for --set
a-picture-takes-plain-200b = 图像只接受普通的数的范围，不能带定义域、--where 或 --set 的范围
# a table of genera can be text, csv or json, and has no checkpoint
a-table-of-genera-39cf = 亏格表可以用 text、csv 或 json 格式，且没有检查点
# an array in C++ or Rust takes values of up to 63 bits
an-array-in-c-f00f = C++ 或 Rust 数组的值最多 63 位
# this format is for a table over numbers; this one can be text, csv or json
this-format-is-for-5700 = 这种格式用于以数为参数的表；这张表可以用 text、csv 或 json
# this format is for the table itself, not for --summary or --zeros
this-format-is-for-9eb2 = 这种格式用于表本身，不能用于 --summary 或 --zeros
# {} and {last}
and-last-d245 = {$n1} 和 {$last}
# ({} more)
more-aba3 = （另有 {$n1} 项）
# ,
sign-4386 = 、

## grundy-rules

# cannot read it as {encoding}: {cause}; save the file as UTF-8
cannot-read-it-as-b783 = 无法按 {$encoding} 读取：{$cause}；请把文件另存为 UTF-8
# line {line}: a Python file cannot hold a null byte
line-line-a-python-0795 = 第 {$line} 行：Python 文件不能含有空字节
# line {line}: this is not UTF-8 text; save the file as UTF-8
line-line-this-is-2951 = 第 {$line} 行：这不是 UTF-8 文本；请把文件另存为 UTF-8
# {path}: a rule file has at most {} MB
path-a-rule-file-b137 = {$path}：规则文件最大为 {$n1} MB
# this is UTF-16, which Python does not read; save it as UTF-8
this-is-utf-which-b889 = 这是 UTF-16，Python 不能读取；请另存为 UTF-8
# a rule's values are below 2^31
a-rule-s-values-0888 = 规则的 SG 值必须小于 2^31
# an integer grows past 64 bits
an-integer-grows-past-ae6e = 有整数超过了 64 位
# {at}{need}, so this needs CPython, but {why}{remedy}
at-need-so-this-d4fa = {$at}{$need}，所以需要 CPython，但{$why}{$remedy}
# at position {}:
at-position-822c = 在局面 {$n1}：
# ; change this line, or install Python 3
change-this-line-or-0521 = ；请修改这一行，或安装 Python 3
# CPython runs this, more slowly: {}
cpython-runs-this-more-3506 = 这由 CPython 运行，速度较慢：{$n1}
# --engine native rules that out
engine-native-rules-that-21dd = {" "}--engine native 不允许这样做
# its source cannot be compiled, so it needs CPython, but {why}
its-source-cannot-be-fcd9 = 它的源代码无法编译，所以需要 CPython，但{$why}
# only CPython reads other expressions
only-cpython-reads-other-d78b = 其他表达式只有 CPython 能读
# the native engine does not run {}
the-native-engine-does-0301 = 原生引擎不能运行{$n1}
# {why}; install Python 3, or leave out --engine python
why-install-python-or-105e = {$why}；请安装 Python 3，或去掉 --engine python
# code as involved as this
code-as-involved-as-33e2 = 这么复杂的代码
# `*` in this call
in-this-call-ec45 = 这个调用中的 `*`
# `{name}` with such arguments
name-with-such-arguments-556a = 带这些参数的 `{$name}`
# this class
this-class-c572 = 这个类
# this floating-point root
this-floating-point-root-ac89 = 这个浮点数开方
# calling this
calling-this-db78 = 对它的调用
# so many calls within one another
so-many-calls-within-ef31 = 这么多层嵌套的调用
# taking up an iterator again
taking-up-an-iterator-0dc9 = 再次取用迭代器
# `is` between these
is-between-these-b88b = 这两者之间的 `is`
# {} of this kind
of-this-kind-aaf2 = 这一类{$n1}
# so long a loop
so-long-a-loop-0f65 = 这么长的循环
# this call
this-call-f7db = 这个调用
# so much code
so-much-code-2485 = 这么多代码
# so much memory
so-much-memory-0fd5 = 这么多内存
# the attribute `{name}`
the-attribute-name-3285 = 属性 `{$name}`
# assigning to a variable that outlives the call
assigning-to-a-variable-9876 = 对调用结束后仍存在的变量赋值
# NameError: `{name}` has no value yet
nameerror-name-has-no-c29e = NameError: `{$name}` 还没有值
# a negative power
a-negative-power-bc8a = 负数次幂
# the floating-point division `/`
the-floating-point-division-5c75 = 浮点除法 `/`
# ValueError: negative shift count
valueerror-negative-shift-count-831b = ValueError: 移位数为负
# ValueError: the root of a negative
valueerror-the-root-of-4f77 = ValueError: 对负数开方
# this loop
this-loop-9a0a = 这个循环
# a move to something other than integers
a-move-to-something-07a4 = 走到整数以外的局面
# a floating-point number
a-floating-point-number-f086 = 浮点数
# this use of a function or an iterator
this-use-of-a-1821 = 函数或迭代器的这种用法
# a cache within a function
a-cache-within-a-7173 = 函数内部的缓存
# so deep a recursion
so-deep-a-recursion-84ec = 这么深的递归
# so many recursive calls
so-many-recursive-calls-8863 = 这么多递归调用
# this recursive generator
this-recursive-generator-7d12 = 这个递归生成器
# this list
this-list-7f9d = 这个列表
# this jump
this-jump-9ce6 = 这个跳转
# a `moves` that is no plain function
a-moves-that-is-35fe = 不是普通函数的 `moves`
# SyntaxError: {cause}
syntaxerror-cause-3866 = SyntaxError：{$cause}
# this position
this-position-cc7f = 这个局面
# this position does not fit `{}`
this-position-does-not-63ee = 这个局面与 `{$n1}` 不符
# rules in a browser
rules-in-a-browser-fc02 = 浏览器中的规则
# it needs 64-bit addresses
it-needs-bit-addresses-867d = 它需要 64 位地址
# this rule on this machine ({cause})
this-rule-on-this-679f = 这台机器上的这条规则（{$cause}）
# in CPython a rule has at most 10000000 moves from one position
in-cpython-a-rule-68a1 = 在 CPython 中，规则在一个局面最多有 10000000 种走法
# `moves` needs a parameter, as in `def moves(n):`
moves-needs-a-parameter-63a0 = `moves` 需要参数，如 `def moves(n):`
# takes {count} arguments, joined by commas as in `{example}`
takes-count-arguments-joined-d393 = 需要 {$count} 个参数，用逗号连接，如 `{$example}`
# the rule was at position {}
the-rule-was-at-977d = 规则当时在局面 {$n1}
# this move is no tuple of as many items as `moves` has parameters
this-move-is-no-5a89 = 这一步不是项数与 `moves` 的参数个数相同的元组
# a cached call
a-cached-call-3333 = 带缓存的调用
# a cached result
a-cached-result-c5fa = 缓存的结果
# a changing loop
a-changing-loop-5a65 = 会变化的循环
# a collected tuple
a-collected-tuple-bc18 = 收集而成的元组
# a collection
a-collection-5179 = 容器
# a comparison
a-comparison-487e = 比较
# a condition
a-condition-ee5f = 条件
# a fresh start
a-fresh-start-5c78 = 重新开始
# a large integer
a-large-integer-7b58 = 大整数
# a list
a-list-d627 = 列表
# a loop
a-loop-33b0 = 循环
# a membership test
a-membership-test-2582 = 成员判断
# a move to a sum
a-move-to-a-3017 = 走到几个局面之和的一步
# a move to a tuple
a-move-to-a-3d27 = 走到元组的一步
# a range
a-range-e2a4 = range 对象
# a slice
a-slice-4c8d = 切片
# a slice assignment
a-slice-assignment-c4d4 = 切片赋值
# a sort
a-sort-c3cb = 排序
# a split
a-split-c0d6 = 分堆
# a starred unpacking
a-starred-unpacking-3f1a = 带星号的解包
# a strict comparison
a-strict-comparison-9f21 = 严格比较
# a sum
a-sum-f5be = 求和
# a tuple
a-tuple-47d3 = 元组
# a type test
a-type-test-277b = 类型判断
# an assignment
an-assignment-48a1 = 赋值
# an equality
an-equality-ced7 = 相等判断
# an index
an-index-e317 = 下标
# an integer
an-integer-771b = 整数
# an operation
an-operation-7a55 = 运算
# an unpacking
an-unpacking-8853 = 解包
# changing an object that outlives the call
changing-an-object-that-bc79 = 修改调用结束后仍存在的对象
# {cause}\nplay got there by {line}
cause-play-got-there-f1bc = {$cause}{"\u000A"}对局是这样走到那里的：{$line}
# if that runs on without end, the rule lacks a condition that stops it
if-that-runs-on-9f1d = 如果这样永无止境，说明规则缺少终止条件
# play was following {line}{hint}
play-was-following-line-c08f = 对局当时正沿着 {$line}{$hint}
# a search holds at most 8 GB of positions
a-search-holds-at-5993 = 搜索最多保存 8 GB 的局面
# a position was changed after it was yielded; yield a new object for each move
a-position-was-changed-88c6 = 局面在 yield 之后被修改了；请为每一步 yield 一个新对象
# {} is within a position, but a split must be the whole move
is-within-a-position-7bc3 = {$n1} 位于局面内部，而 split 必须是完整的一步
# this move is a generator; use `yield from` for many moves, or `tuple(...)` for one
this-move-is-a-6d57 = 这一步是生成器；多种走法请用 `yield from`，一种走法请用 `tuple(...)`
# no float may decide a game, and {} is not a whole number; divide with `//`
no-float-may-decide-08bf = 不能用浮点数决定胜负，而 {$n1} 不是整数；请用 `//` 做除法
# no float may decide a game, and {} is not a whole number; divide with `//`, or use `fractions.Fraction`
no-float-may-decide-722e = 不能用浮点数决定胜负，而 {$n1} 不是整数；请用 `//` 做除法，或使用 `fractions.Fraction`
# no float may decide a game, and {} may have been rounded, as numbers here pass 2**53; use integers, such as 10**18, and `//`
no-float-may-decide-b70c = 不能用浮点数决定胜负，而这里的数超过了 2**53，{$n1} 可能已被舍入；请使用整数（如 10**18）和 `//`
# a `{}` cannot be hashed, so it cannot be a position; give the class a `__hash__` that agrees with its `__eq__`, make it a `@dataclass(frozen=True)`, or use a tuple in its place
a-cannot-be-hashed-c41e = `{$n1}` 不可哈希，不能作为局面；请给这个类定义与 `__eq__` 一致的 `__hash__`，或加上 `@dataclass(frozen=True)`，或改用元组
# `{PROGRAM}` does not run a program from its standard input
program-does-not-run-e095 = {" "}`{$PROGRAM}` 不能从标准输入运行程序
# `{PROGRAM}` does not start ({error})
program-does-not-start-566b = {" "}`{$PROGRAM}` 无法启动（{$error}）
# `{PROGRAM}` ended before it had answered
program-ended-before-it-0cf1 = {" "}`{$PROGRAM}` 没有作答就结束了
# there is no `{PROGRAM}` on PATH
there-is-no-program-f4c7 = {" "}PATH 中没有 `{$PROGRAM}`
# a rule yields its moves or returns a list of them, but this gave {}
a-rule-yields-its-f8b5 = 规则应当 yield 各种走法或返回它们的列表，这里却给出了 {$n1}
# a rule yields its moves or returns a list of them, but this gave None; with no move, return []
a-rule-yields-its-fc21 = 规则应当 yield 各种走法或返回它们的列表，这里却给出了 None；无路可走时请 return []
# `moves` has {} parameters, so a position is a tuple of {}, but {} is not
moves-has-parameters-so-14d1 = `moves` 有 {$n1} 个参数，所以局面是 {$n2} 元组，而 {$n3} 不是
# --set {}: {}
set-796d = --set {$n1}：{$n2}

## grundy-syntax

# no float may decide a game, and {float} is not a whole number
no-float-may-decide-40d3 = 不能用浮点数决定胜负，而 {$float} 不是整数
# inconsistent use of tabs and spaces in indentation
inconsistent-use-of-tabs-e5b7 = 缩进中混用了制表符和空格
# something here is nested too deeply for Python
something-here-is-nested-23af = 这里嵌套太深，Python 无法处理
# such deep nesting
such-deep-nesting-86ba = 这么深的嵌套
# syntax from after Python 3.11
syntax-from-after-python-d5b2 = Python 3.11 之后才有的语法
# (a number of {} bits)
a-number-of-bits-b7f8 = （一个 {$n1} 位的二进制数）
# a Python number has no leading zero, and {}
a-python-number-has-9bcb = Python 的数不能有前导零，而且{$n1}
# a rule's position is Python, where ^ is XOR; for a power write `{}`
a-rule-s-position-1f4c = 规则的局面是 Python 表达式，其中 ^ 表示异或；乘方请写 `{$n1}`
# a string needs quotes that the shell leaves alone, as in "'0110'"
a-string-needs-quotes-4d01 = 字符串需要不被 shell 去掉的引号，如 "'0110'"
# expected Python literals, such as 7 or 3,5 or (1,2,3)
expected-python-literals-such-6ec5 = 应为 Python 字面量，如 7、3,5 或 (1,2,3)
# this is no Python literal ({cause}); {}
this-is-no-python-1f88 = 这不是 Python 字面量（{$cause}）；{$n1}
# {name} needs a Python expression
name-needs-a-python-e10a = {$name} 需要一个 Python 表达式
# {}: there is no function `moves`; a rule needs one that yields each position that a move can reach, as in\n\n    def moves(n):\n        if n > 0:\n            yield n - 1\n
there-is-no-function-cb1c = {$n1}：没有函数 `moves`；规则需要这个函数来 yield 一步能走到的每个局面，如{"\u000A"}{"\u000A    "}def moves(n):{"\u000A        "}if n > 0:{"\u000A            "}yield n - 1{"\u000A"}
# a comprehension without a loop
a-comprehension-without-a-d1b8 = 没有循环的推导式
# an integer past 64 bits
an-integer-past-bits-ad53 = 超过 64 位的整数
# `**` in a call
in-a-call-2c77 = 调用中的 `**`
# `**` in a dict
in-a-dict-2b47 = 字典中的 `**`
# so many loops
so-many-loops-9a13 = 这么多层循环
# this format
this-format-9596 = 这种格式
# this string
this-string-d592 = 这个字符串
# `yield` within an expression
yield-within-an-expression-cfaa = 表达式内部的 `yield`
# a `match` statement
a-match-statement-d4f4 = {" "}`match` 语句
# a `**` parameter
a-parameter-d7ba = {" "}`**` 参数
# this `nonlocal`
this-nonlocal-af75 = 这个 `nonlocal`
# two parameters of one name
two-parameters-of-one-3a1e = 两个同名参数
# assigning to an attribute
assigning-to-an-attribute-1005 = 对属性赋值
# the global `{name}`
the-global-name-9996 = 全局变量 `{$name}`
# the module `{}`
the-module-d046 = 模块 `{$n1}`
# the module `{module}`
the-module-module-cc6c = 模块 `{$module}`
# this statement
this-statement-cd3c = 这条语句
# this statement here
this-statement-here-de0e = 这里的这条语句
# two starred targets
two-starred-targets-6510 = 两个带星号的赋值目标

## web

# A part of this page could not be loaded. Check the connection, and try again.
a-part-of-this-5009 = 页面的一部分无法加载。请检查网络后重试。
# Check
check-fd4f = 检验
# Checked, not proved
checked-not-proved-d058 = 已检验，未证明
# Classic games
classic-games-2c36 = 经典游戏
# Click what your move changes, or choose it from the list.
click-what-your-move-14c7 = 点击你这一步要改变的地方，或从列表中选择。
# Computer
computer-5bee = 电脑
# Constants
constants-113c = 常量
# Copied
copied-5d00 = 已复制
# Copy
copy-ed88 = 复制
# Copy link
copy-link-1eb1 = 复制链接
# Download
download-816c = 下载
# Edges, one on each line
edges-one-on-each-99f3 = 每行一条边
# Every-SG: move in every part
every-sg-move-in-ff30 = Every-SG：每个部分都要走
# Find a move
find-a-move-bb26 = 查找走法
# Find the law
find-the-law-46ef = 找规律
# First move
first-move-2c13 = 先手
# Game
game-8319 = 游戏
# Grundy value
grundy-value-ec09 = SG 值
# Hint
hint-94f4 = 提示
# It is a draw
it-is-a-draw-99c4 = 和局
# It is lost if
it-is-lost-if-4e2e = 必败条件为
# Kind of play
kind-of-play-3b35 = 胜负规则
# Law
law-3446 = 规律
# Light or dark
light-or-dark-b2b3 = 浅色或深色
# Limits
limits-516f = 限制
# losing
losing-c3b2 = 必败
# Make this move
make-this-move-f1e1 = 就走这一步
# Misere: last move loses
misere-last-move-loses-5f2e = 反常：走最后一步者输
# Misere value
misere-value-1e08 = 反常 SG 值
# Moves
moves-84fe = 走法
# moves yields each position that one move reaches; split(a, b) is a move to a sum.
moves-yields-each-position-15f8 = moves 依次 yield 一步能走到的每个局面；split(a, b) 表示走到两个局面之和。
# My draft
my-draft-29b8 = 我的草稿
# Name, with its argument
name-with-its-argument-b7e7 = 名字及参数
# New game
new-game-5532 = 新的一局
# No move wins, and this is the best:
no-move-wins-and-5589 = 没有必胜的走法，这一步最好：
# Normal: last move wins
normal-last-move-wins-aa4c = 正常：走最后一步者赢
# Nothing that you type leaves this page.
nothing-that-you-type-8056 = 你输入的内容不会离开这个页面。
# On the command line
on-the-command-line-49d3 = 对应的命令
# One for each parameter: 0..100, or for a rule also list:1..4,0..6, string:1..8,01 or tree:1..8.
one-for-each-parameter-ad41 = 每个参数一个：0..100；规则还可以用 list:1..4,0..6、string:1..8,01 或 tree:1..8。
# Only where
only-where-3a2f = 限定条件
# Play
play-febb = 对弈
# Play this position
play-this-position-fca0 = 从这个局面开始对弈
# Position
position-bf5a = 局面
# Prove for all
prove-for-all-efcb = 证明一般情形
# Proved
proved-5f32 = 已证明
# Ranges
ranges-1331 = 范围
# Reset zoom
reset-zoom-74d3 = 还原缩放
# Rule, in Python
rule-in-python-90c5 = 用 Python 写的规则
# Run
run-683b = 运行
# Scroll or pinch to zoom. Point at a cell, or use the arrow keys, for its winning moves.
scroll-or-pinch-to-0fb1 = 滚动或双指缩放。指向一格或使用方向键，可查看它的必胜走法。
# Solve
solve-dfa4 = 求解
# Solve Nim, Wythoff, Cram and the other impartial games. Or write your own game in a few lines of Python, and get its law as code to paste. It all runs in your browser.
solve-nim-wythoff-cram-3cd6 = 求解 Nim、威佐夫博弈、Cram 等公平组合游戏。也可以用几行 Python 写下你自己的游戏，得到它的规律和可粘贴的代码。一切都在你的浏览器中运行。
# Spaces part the independent parts, and + joins another game, as in 3 4 + kayles 7.
spaces-part-the-independent-66fe = 独立的各部分用空格分隔，用 + 加上另一个游戏，如 3 4 + kayles 7。
# Start from an example
start-from-an-example-a634 = 从示例开始
# Starting Python
starting-python-5061 = 正在启动 Python
# Stop
stop-1964 = 停止
# Stopped.
stopped-5eb8 = 已停止。
# Table
table-37e8 = 打表
# Table and law
table-and-law-79a4 = 打表找规律
# The browser ran out of memory. Your draft is kept; try a smaller size, or the command line.
the-browser-ran-out-6be1 = 浏览器内存不足。草稿已保留；请缩小规模，或改用命令行。
# The computer starts
the-computer-starts-79e4 = 电脑先走
# The computer wins.
the-computer-wins-f97b = 电脑赢了。
# The first player wins
the-first-player-wins-2ce3 = 先手必胜
# The second player wins
the-second-player-wins-d080 = 后手必胜
# The value is
the-value-is-5bfc = SG 值为
# Theorem
theorem-e03a = 定理
# This game has no table, as its positions are not a few numbers.
this-game-has-no-7227 = 这个游戏没有表，因为它的局面不是几个数。
# This link holds Python code. Read it first, and run it only if you trust it.
this-link-holds-python-4b32 = 这个链接带有 Python 代码。请先阅读，确认可信后再运行。
# This wins:
this-wins-2ccd = 这一步必胜：
# Undo
undo-4342 = 悔棋
# Who wins, and why?
who-wins-and-why-a2ac = 谁赢？为什么？
# Why
why-124f = 为什么
# Winning moves
winning-moves-fcfb = 必胜走法
# Working
working-8227 = 正在计算
# You
you-5e26 = 你
# You start
you-start-d194 = 你先走
# You win!
you-win-ce62 = 你赢了！
# Your guess
your-guess-494b = 你的猜想
# Your move
your-move-c632 = 轮到你
# Your own game
your-own-game-f5c1 = 你自己的游戏

## The help

# Who wins an impartial game, its Grundy value, and the winning moves
who-wins-an-impartial-e934 = 公平组合游戏的胜负、SG 值和必胜走法
# Say who wins a position, its Grundy value and the winning moves
say-who-wins-a-bae8 = 给出一个局面的胜负、SG 值和必胜走法
# Print the Grundy values over a range of positions
print-the-grundy-values-dd40 = 打印一段范围内各局面的 SG 值
# Find the law behind a table, say whether it is proved or only checked, and print it as code
find-the-law-behind-ae24 = 找出表背后的规律，说明它是已证明还是仅经检验，并输出为代码
# Test a guessed formula against the table, and show where it first fails
test-a-guessed-formula-fc94 = 用表检验猜出的公式，并指出它最先在哪里出错
# Prove that a formula holds at every position, or find one where it fails
prove-that-a-formula-7f18 = 证明公式对所有局面成立，或找出反例
# Find the misere quotient of a game on one heap, which decides all its misere sums
find-the-misere-quotient-9757 = 求单堆游戏的反常商，它决定该游戏所有反常和的胜负
# Go on up to this heap, however long that takes, and no further
go-on-up-to-9135 = 无论多久都算到这个石子数为止
# Give the genus of each position, for misere play, and whether it is tame
give-the-genus-of-e5b0 = 给出每个局面在反常规则下的亏格，以及它是否温顺
# Count the sums of K positions that the player to move loses
count-the-sums-of-42c7 = 统计 K 个局面之和中先手必败的个数
# Play a position against the computer, and ask why a move was good or bad
play-a-position-against-668a = 与电脑对弈，并可询问某一步好在哪里、错在哪里
# Answer a judge problem's input with its exact output
answer-a-judge-problem-f58c = 对评测题的输入给出准确的输出
# Find a small input on which your solution is wrong, crashes or hangs
find-a-small-input-1f37 = 对拍：找出让你的程序答错、崩溃或超时的小数据
# Write a problem's tests, with about as many losses as wins
write-a-problem-s-58b9 = 生成一道题的测试数据，胜负大致各半
# Calculate with nimbers below 2^64: + * / ** sqrt()
calculate-with-nimbers-below-aeb4 = 对小于 2^64 的 Nim 数做运算：+ * / ** sqrt()
# List the games, or give one game's rules, syntax, theorem and limits
list-the-games-or-8ecc = 列出所有游戏，或给出一个游戏的规则、写法、定理和限制
# Print a script that completes commands, options, games and problems in a shell
print-a-script-that-a02a = 输出 shell 补全脚本，可补全命令、选项、游戏和题目
# Print the man page
print-the-man-page-904d = 输出 man 手册页
# Print JSON
print-json-bd42 = 输出 JSON
# Use at most N threads
use-at-most-n-31ca = 最多使用 N 个线程
# Give up after this many seconds
give-up-after-this-1561 = 超过这么多秒就放弃
# A game from `grundy games`, a rule FILE.py or -e EXPR, then its independent parts. @FILE reads them from a file
a-game-from-grundy-40ab = `grundy games` 中的游戏、规则文件 FILE.py 或 -e EXPR，其后是各个独立的部分。@FILE 表示从文件读取
# A game from `grundy games`, a rule FILE.py or -e EXPR, then its independent parts
a-game-from-grundy-33d2 = `grundy games` 中的游戏、规则文件 FILE.py 或 -e EXPR，其后是各个独立的部分
# Whoever moves last loses
whoever-moves-last-loses-b7e4 = 走最后一步者输
# A turn moves in every part that still has a move
a-turn-moves-in-ac6d = 每回合在每个还能走的部分各走一步
# How many winning moves to list
how-many-winning-moves-39ac = 列出多少种必胜走法
# Show the reasoning: the theorem, each part's value, and how they add up
show-the-reasoning-the-f8a3 = 给出推理过程：定理、各部分的值以及它们如何相加
# Draw a tree or a graph, with its values and the winning move, to FILE.svg or FILE.png
draw-a-tree-or-ac25 = 把树或图连同 SG 值和必胜走法画到 FILE.svg 或 FILE.png
# Solve a tree-staircase with each vertex in turn as the root
solve-a-tree-staircase-03e3 = 依次以每个顶点为根求解 tree-staircase
# Let a law that is checked but not proved answer for a position of a rule that no table reaches
let-a-law-that-9a79 = 对打表够不到的局面，允许用已检验但未证明的规律作答
# Give a name in a rule file another value, which is Python, or for a table a range A..B
give-a-name-in-6644 = 给规则文件中的名字另赋一个值（Python 表达式），打表时也可以是范围 A..B
# What runs a rule: compiled code, CPython, or the first where it can
what-runs-a-rule-7fbe = 规则由谁运行：编译后的代码、CPython，或尽量用前者
# A game from `grundy games`, a rule FILE.py, or -e EXPR
a-game-from-grundy-380e = `grundy games` 中的游戏、规则文件 FILE.py 或 -e EXPR
# For each parameter of the game, A..B (both ends included) or one fixed value. A rule also takes list:1..4,0..6 (lengths, entries), string:1..9,abc, tree:1..9 or tree:1..6,0..2 (sizes, labels)
for-each-parameter-of-b7b6 = 为游戏的每个参数给出 A..B（含两端）或一个固定值。规则还接受 list:1..4,0..6（长度、各项）、string:1..9,abc、tree:1..9 或 tree:1..6,0..2（大小、标号）
# Keep only the positions for which this Python expression is true
keep-only-the-positions-b403 = 只保留使这个 Python 表达式为真的局面
# How to print it
how-to-print-it-daa1 = 输出格式
# Give win or lose in place of values
give-win-or-lose-f277 = 给出胜负而不是 SG 值
# List the losing positions
list-the-losing-positions-c0eb = 列出必败局面
# Give only statistics and a checksum
give-only-statistics-and-8b85 = 只给出统计和校验和
# Draw the values to FILE.svg or FILE.png
draw-the-values-to-5906 = 把 SG 值画到 FILE.svg 或 FILE.png
# Compute every heap, without using a proved period
compute-every-heap-without-5046 = 逐堆计算，不使用已证明的周期
# Save a one-heap table to FILE now and then and on Ctrl-C, and resume from it
save-a-one-heap-b183 = 定时以及在 Ctrl-C 时把单堆的表存入 FILE，并从中继续
# Print the best law as a function to paste, or as equations
print-the-best-law-94d1 = 把最好的规律输出为可粘贴的函数或公式
# Seek only laws of the losing positions
seek-only-laws-of-32ca = 只找必败局面的规律
# Without a RANGE, the table is as wide as a fixed amount of work allows.
without-a-range-the-f811 = 不给 RANGE 时，表会在固定的计算量内尽量扩大。
# A Python expression over the parameters, for the Grundy value
a-python-expression-over-27d2 = 关于各参数的 Python 表达式，表示 SG 值
# One that is true just where the player to move loses
one-that-is-true-d67b = 恰在先手必败时为真的表达式
# Write the obligations of the proof to FILE, in SMT-LIB
write-the-obligations-of-5bb9 = 把证明的各项条件以 SMT-LIB 格式写入 FILE
# A RANGE may have no end here, as in 0.. or list:1..,0.., and so may that of --set.
a-range-may-have-a19c = 这里的 RANGE 可以没有终点，如 0.. 或 list:1..,0..，--set 的范围也一样。
# How many positions make a sum
how-many-positions-make-99f4 = 一个和包含多少个局面
# Count sums that differ only in order once
count-sums-that-differ-a91c = 只是顺序不同的和只算一次
# Give the counts modulo M
give-the-counts-modulo-b19a = 计数对 M 取模
# Who moves first
who-moves-first-621c = 谁先走
# How well the computer plays
how-well-the-computer-8ab5 = 电脑的水平
# The problem, such as poj1067; without one, list them
the-problem-such-as-de30 = 题目，如 poj1067；不给则列出全部
# Print a random valid input instead
print-a-random-valid-0da7 = 改为输出一组随机的合法输入
# A problem from `grundy judge`; or with --input, a game from `grundy games`, a rule FILE.py, or -e EXPR
a-problem-from-grundy-9b63 = `grundy judge` 中的题目；带 --input 时则是 `grundy games` 中的游戏、规则文件 FILE.py 或 -e EXPR
# The limits of each parameter, as for `grundy table`
the-limits-of-each-d319 = 各参数的范围，写法同 `grundy table`
# Your program and its arguments, after --
your-program-and-its-a34a = 你的程序及其参数，写在 -- 之后
# The layout of one case, as the inside of a Python f-string. It sees the constants, and the parameters or `parts`
the-layout-of-one-b1c9 = 一组数据的格式，写成 Python f-string 的内容。其中可以使用常量，以及各参数或 `parts`
# The output for the first player's win and loss, as in First/Second; or `value`
the-output-for-the-0863 = 先手胜、负时的输出，如 First/Second；或者 `value`
# Make a case a sum of so many positions
make-a-case-a-6e7c = 每组数据是这么多个局面之和
# Put so many cases into an input, after a line with their number
put-so-many-cases-9c0d = 一个输入包含这么多组数据，第一行是组数
# Write the input that it fails on to FILE
write-the-input-that-b7cf = 把出错的输入写入 FILE
# How many inputs to try a program on; the last few are at the limits
how-many-inputs-to-a093 = 用多少个输入测试程序；最后几个是极限数据
# The same seed gives the same inputs
the-same-seed-gives-474b = 种子相同则输入相同
# How long your program may take on one input
how-long-your-program-2bcc = 你的程序在一个输入上的时限
# How many tests to write
how-many-tests-to-d5d7 = 生成多少个测试点
# The folder for 01.in, 01.out and so on
the-folder-for-in-e39d = 存放 01.in、01.out 等文件的文件夹
# Replace the tests that are in the folder
replace-the-tests-that-3884 = 覆盖文件夹中已有的测试点
# Add a test that defeats this solution. Its words may be in quotes, but no shell reads them
add-a-test-that-e08d = 增加一个能卡掉这份程序的测试点。命令中可以用引号，但不经过 shell
# The expression; the exponent after ** is an ordinary integer
the-expression-the-exponent-309b = 表达式；** 之后的指数是普通整数
# The game to describe, or a judge problem about it
the-game-to-describe-5541 = 要介绍的游戏，或与它相关的评测题
# The shell
the-shell-972b = shell 的种类
# The time between saves [default: from half a second, growing to a minute]
the-time-between-saves-21d1 = 两次保存的间隔 [默认：从半秒逐渐增加到一分钟]
# The same seed gives the same moves below perfect play [default: new ones each time]
the-same-seed-gives-1676 = 电脑不是完美水平时，种子相同则走法相同 [默认：每次不同]
# The input [default: standard input]
the-input-default-standard-3904 = 输入 [默认：标准输入]
# How large that input is [default: small]
how-large-that-input-8588 = 这组输入的规模 [默认：small]
# The same seed gives the same input [default: a new one each time]
the-same-seed-gives-0b40 = 种子相同则输入相同 [默认：每次不同]
# Memory for tables and searches, such as 512M or 4G [default: 4G, or 3/4 of what there is]
memory-for-tables-and-d684 = 表和搜索可用的内存，如 512M 或 4G [默认：4G，或可用内存的 3/4]
# Whether the first row of an input file is a header [default: tell from the file]
whether-the-first-row-0891 = 输入文件的第一行是否为表头 [默认：根据文件判断]
# The language of answers and messages, en or zh; JSON is always in English [default: from the locale]
the-language-of-answers-258e = 答案和提示的语言，en 或 zh；JSON 总是英文 [默认：跟随系统语言]
