"""What a backtracking search does at each step."""

PHRASES = {
    "guess": "試著在 {cell} 填 {digit}。",
    "forced": "{cell} 只能填 {digit}。",
    "forced_in_unit": "{unit}裡，{digit} 只能填在 {cell}。",
    "dead_end": "走不通了：{cell} 沒有數字可填。",
    "dead_end_in_unit": "走不通了：{unit}裡沒有位置可填 {digit}。",
    "undo": "收回 {cell} 的 {digit}，以及由它推出的所有數字。",
    "solved": "所有格子都填滿了，找到一個解。",
    "no_solution": "所有可能都試過了，這道題無解。",
}
