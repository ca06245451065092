"""Input that is not in the format of a judge that reads whole numbers."""

PHRASES = {
    "at_line": "第 {line} 行：{cause}",
    "no_count": "輸入是空的。第一行應該是測試資料的筆數。",
    "too_few": "第一行說有 {cases:,} 筆測試資料，但輸入在 {found:,} 筆之後就結束了。",
    "too_many": "第一行說有 {cases:,} 筆測試資料，但第 {line} 行多出了一筆。",
}
