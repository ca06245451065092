"""The sudoku widget."""

PHRASES = {
    "grid": "數獨盤面",
    "cell": "第 {row} 橫列第 {column} 直行",
    "empty": "空",
    "erase": "清除",
    "solved": "已完成",
    "unfinished": "未完成",
    "conflict": "有衝突",
    "locked": "{cell} 是題目給定的數字，不能修改。",
    "paste": "貼上盤面",
    "paste_help": "一行或多行都可以；空格請寫成點或 0",
    "load": "檢查",
    "pasted": "讀到 {count:,} 個盤面，這裡顯示第一個。",
    "one_grid": "這裡有 {count:,} 個盤面，但一處只能顯示一個。",
}
