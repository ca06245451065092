"""Moving through a list of steps."""

PHRASES = {
    "first": "回到第一步",
    "back": "退一步",
    "on": "下一步",
    "last": "跳到最后",
    "play": "播放",
    "pause": "暂停",
    "position": "第 {step:,} 步",
}
