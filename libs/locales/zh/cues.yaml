# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

phrases:
  question:
    - 什么 | 啥 | 哪 | 谁 | 怎么 | 怎样 | 如何 | 为何 | 多少 | 多久 | 多远 | 多大 | 几 | 是否 | 请问
    - (吗 | 呢 | 么 | 嘛) $
    # These check what was understood: "咖啡，对吧", "有咖啡啊"
    - (是吧 | 对吧 | 可以吧) $
    - ^ 是 <word> [<word> [<word> [<word>]]] 吧 $
    - ^ 有 <word> [<word> [<word> [<word>]]] (啊 | 吧) $
    - 是不是 | 有没有 | 能不能 | 可不可以 | 会不会 | 要不要 | 好不好
    - 介绍 | 告诉我 | 想知道 | 详情 | 对比 | 区别
  politeQuestion:
    - (能 | 可以) (<forMe> (<take> | <action>) | 给 <i>)
  request:
    - ^ (请 | 麻烦 | <forMe> | 把 | 让 | <i> (要 | 想 | 需要)) <word>
    - <word> (一下 | 给我 | 提醒我) | 提醒
  objection:
    - 但 | 可是 | 不过 | 只是 | 如果 | 要是 | 的话 | 除非 | 先 | 之前
    - 不 | 没 | 别 | 太 | 有点 | 讨厌 | 差 | 超预算
    - 可能 | 也许 | 或许 | 以后 | 改天 | 下次 | 考虑 | 商量 | 开玩笑 | 你说
    - 再 (说 | 看看 | 想想 | 等等)
    # 了 tells what has happened, or what time it is: "咖啡买了", "周五了"
    - (买 | 订 | 看 | <weekday> | 点 | 上午 | 下午 | 晚上) 了 $
    - ^ [<i>] (买 | 订 | 点 | 吃 | 喝 | 用 | 拿) <word> [<word> [<word> [<word>]]] 了 $
    - 现在 [是] (<weekday> | <count> 点)
    # A deadline, and a request to check
    - 最 (早 | 晚 | 迟) <weekday> | (请 | 麻烦 [你 | 您]) 确认 $
    # "Oh, really?"
    - ^ 是 (哦 | 喔) $
    # "茶，还是咖啡" asks.
    - <word> , 还是
  searching:
    - 其他 | 其它 | 别的 | 更 | 类似 | 以下 | 以内 | 以上 | 下一页 | 还有吗
  describing:
    - <word> 的 [<that>] [吧] $
    - ^ (那 | 这) <measure> <word>
  stating:
    - ^ (它 | 里面有 | 是一种) <word>
  lacking:
    - 不 | 没 | 无 | 非 | 未 | 免 | 勿 | 除外
  praising:
    - '[很 | 挺] 好 | (很 | 挺) 好的 | 完美'
  everyday:
    - 我 | 你 | 他 | 她 | 在 | 有 | 去 | 到 | 上 | 下 | 大 | 小 | 新 | 多 | 少 | 人 | 天 | 年 | 月 | 家 | 工作 | 电话 | 名字
