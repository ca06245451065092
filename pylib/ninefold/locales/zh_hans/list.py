"""The game-list widget."""

PHRASES = {
    "opening": "开头的着法",
    "result": "结果",
    "length": "长度",
    "any": "不限",
    "plies": "{count} 步",
    "count": "共 {count:,} 局。",
    "none": "共 0 局：没有符合条件的对局。",
    "replaying": "正在看第 {number:,} 局的第 {ply} 步（共 {length} 步）。",
    "first": "第一页",
    "previous": "上一页",
    "next": "下一页",
    "last": "最后一页",
    "jump": "对局编号",
    "to_start": "回到开局",
    "back": "退一步",
    "on": "下一步",
    "to_end": "跳到终局",
    "download": "下载为 CSV",
}
