"""How the check of an exercise came out."""

PHRASES = {
    "passed": "全部 {count:,} 个用例都对了，做得好！",
    "wrong": "还不对：第 {number} 个用例的结果有误。",
    "returned_none": "还不对：第 {number} 个用例返回了 None。是不是少了 return？",
    "raised": "还不对：第 {number} 个用例出错了。",
    "too_slow": "还不对：在下面这个用例上用完了 {seconds} 秒的时间上限。",
    "not_loaded": "代码在检查开始之前就出错了。",
    "no_function": "检查需要一个名为 {name} 的函数。",
    "accepted": "通过（AC）：全部 {count:,} 组测试都对了。",
    "wrong_answer": "答案错误（WA）：第 {number} 组测试。",
    "presentation": "格式错误（PE）：第 {number} 组测试的内容对了，但空格或换行不对。",
    "runtime_error": "运行错误（RE）：第 {number} 组测试。",
    "compile_error": "编译错误（CE）。",
    "time_limit": "超时（TLE）：第 {number} 组测试；所有测试合计限时 {seconds} 秒。",
    "memory_limit": "内存超限（MLE）：第 {number} 组测试。",
    "output_limit": "输出超限（OLE）：第 {number} 组测试。",
    "certified": "认证通过：你的程序永远不会输。执 X 和执 O 的全部 {count:,} 种对局都已下完。",
    "unbeaten": "下了 {count:,} 局都没输。但你的程序用到了随机数，或对同一局面给出不同的走法，所以可能还有没试到的对局。想获得认证，请让它每次都走得一样。",
    "lost": "你的程序执 {mark}，输掉了 {moves} 这一局。这是找到的最短的败局。",
    "illegal": "在下面的局面中，你的程序执 {mark}，给出了 {answer}，这不是 1 到 9 之中的空格。",
    "player_raised": "在下面的局面中，你的程序执 {mark} 时出错了。",
}
