"""What a Sudoku grid is found to be."""

PHRASES = {
    "row": "第 {number} 橫列",
    "column": "第 {number} 直行",
    "box": "第 {number} 宮",
    "clash": "{unit}裡的 {digit} 重複了：{cells}。",
    "solved": "已完成：每個橫列、直行和宮裡，每個數字都剛好出現一次。",
    "unfinished": "尚未填完，目前沒有衝突。",
    "conflict": "有衝突：數字重複了。",
    "no_solution": "這一題無解。",
    "one_solution": "這一題有唯一解。",
    "several_solutions": "這一題有多個解，其中兩個解在這些格子上不同：{cells}。",
    "heading": "第 {number} 題（第 {line} 行文字）",
}
