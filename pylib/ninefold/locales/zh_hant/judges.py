"""Input that is not in an online judge's format."""

PHRASES = {
    "in_input": "標準輸入：{cause}",
    "too_long": "輸入超過了 {limit:,} 個字元的上限。",
    "not_a_digit": "第 {line} 行文字出現了「{text}」。這一題只接受用空白隔開的數字 1 到 9。",
    "row_length": "第 {line} 行文字有 {count:,} 個數，應為 9 個。",
    "short_grid": "從第 {line} 行文字開始的數獨有 {count} 個橫列，應為 9 個。",
}
