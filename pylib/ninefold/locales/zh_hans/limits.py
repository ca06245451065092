"""Work that is refused for its size."""

PHRASES = {
    "depth": "搜索深度超过了 {limit:,} 步的上限。",
    "tree": "这棵博弈树太大，数不完：上限是 {limit:,} 个局面。请先走几步，或换一个小一些的游戏。",
    "solve": "这个游戏太大，无法求解：上限是 {limit:,} 个局面，大约是 4 × 4 的棋盘。",
    "search": "这个游戏太大，无法求解：搜索已达到 {limit:,} 个局面的存储上限。",
    "moves": "这串着法超过了 {limit:,} 个字符的上限。",
    "download": "共有 {count:,} 局，而一次最多下载 {limit:,} 局。请缩小筛选范围。",
    "plies": "这棵博弈树太深，数不完：每局最多 {limit} 步。请换一个小一些的游戏。",
    "moves_tried": "这个游戏太大，无法求解：一次搜索最多尝试 {moves:,} 种着法，深度不超过 {depth:,} 步。",
    "split_heap": "这条规则会分堆，又没有很早出现的周期，所以一堆最多 {limit:,} 颗。",
}
