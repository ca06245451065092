"""What a backtracking search does at each step, and the widget that shows it."""

PHRASES = {
    "guess": "试着在 {cell} 填 {digit}。",
    "forced": "{cell} 只能填 {digit}。",
    "forced_in_unit": "{unit}里，{digit} 只能填在 {cell}。",
    "dead_end": "走不通了：{cell} 没有数字可填。",
    "dead_end_in_unit": "走不通了：{unit}里没有位置可填 {digit}。",
    "undo": "撤回 {cell} 的 {digit}，以及由它推出的所有数字。",
    "solved": "所有格子都填满了，找到一个解。",
    "no_solution": "所有可能都试过了，这道题无解。",
    "start": "搜索即将开始。猜的数字会带一个问号。",
    "skipped": "又过了 {count:,} 步：",
    "gave_up": "猜测达到 {count:,} 次的上限，搜索停止了。",
    "guesses": "已猜次数",
    "propagate": "约束传播",
    "totals": "整个搜索的猜测次数",
    "without": "不用约束传播",
    "with": "使用约束传播",
    "exactly": "{count:,}",
    "over": "超过 {count:,}",
}
