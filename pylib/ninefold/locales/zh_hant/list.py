"""The game-list widget."""

PHRASES = {
    "opening": "開頭的棋步",
    "result": "結果",
    "length": "長度",
    "any": "不限",
    "plies": "{count} 步",
    "count": "共 {count:,} 局。",
    "none": "共 0 局：沒有符合條件的對局。",
    "replaying": "正在看第 {number:,} 局的第 {ply} 步（共 {length} 步）。",
    "first": "第一頁",
    "previous": "上一頁",
    "next": "下一頁",
    "last": "最後一頁",
    "jump": "對局編號",
    "to_start": "回到開局",
    "back": "退一步",
    "on": "下一步",
    "to_end": "跳到終局",
    "download": "下載為 CSV",
}
