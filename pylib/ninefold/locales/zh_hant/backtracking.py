"""What a backtracking search does at each step, and the widget that shows it."""

PHRASES = {
    "guess": "試著在 {cell} 填 {digit}。",
    "forced": "{cell} 只能填 {digit}。",
    "forced_in_unit": "{unit}裡，{digit} 只能填在 {cell}。",
    "dead_end": "走不通了：{cell} 沒有數字可填。",
    "dead_end_in_unit": "走不通了：{unit}裡沒有位置可填 {digit}。",
    "undo": "收回 {cell} 的 {digit}，以及由它推出的所有數字。",
    "solved": "所有格子都填滿了，找到一個解。",
    "no_solution": "所有可能都試過了，這一題無解。",
    "start": "搜尋即將開始。猜的數字會帶一個問號。",
    "skipped": "又過了 {count:,} 步：",
    "gave_up": "猜測達到 {count:,} 次的上限，搜尋停止了。",
    "guesses": "已猜次數",
    "propagate": "限制傳播",
    "totals": "整個搜尋的猜測次數",
    "without": "不用限制傳播",
    "with": "使用限制傳播",
    "exactly": "{count:,}",
    "over": "超過 {count:,}",
}
