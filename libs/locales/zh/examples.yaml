# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [红茶, 咖啡, 果汁, 绿茶, 牛奶]
    readings:
      pick 红茶: ['1', １, 一, 第一个, 第1個, 头一个, 最上面那个, 前者, 1号]
      pick 咖啡: [第二, 选2, 選項二, 我要第二个，谢谢, 就第二个吧, 第二个选项, 我選第二項]
      pick 果汁: [中间那个, 第三款]
      pick 绿茶: [倒数第二个]
      pick 牛奶: [最后一个, 最後那個, 最下面的]
      pick 红茶 + 咖啡: [前两个, 1和2, 红茶跟咖啡, 1、2]
      pick 咖啡 + 果汁 + 绿茶: [2到4, 2-4]
      pick 绿茶 + 牛奶: [最后两个]
      pick 红茶 + 咖啡 + 果汁 + 绿茶 + 牛奶: [全部, 都要, 五个都要]
      several 红茶 + 咖啡 + 果汁 + 绿茶 + 牛奶: [两个都要]
      several 红茶 + 果汁: [红茶或者果汁]
      out of range: [第九个, 第十二个]
      no action:
        - 要两个
        - 来一个
        - 我要2个
        - 这是第二次了
        - 第二天
        - 最后问一下
        - 咖啡两杯
        - 红茶还是咖啡
        - 红茶，还是咖啡
        - 等一下
        - 都不要

  # Ways of choosing, and of not choosing
  - options: [如家, 汉庭酒店, 全季]
    readings:
      pick 全季:
        - 全季
        - 全季吧
        - 我想要全季
        - 你好，帮我选全季，麻烦了
        - 那还是全季吧
        - 不好意思，全季就好
        - 全季挺好的
        - 全季那个~
        - 不要如家，要全季
        - 如家，说错了，全季
        - 改成全季
        - 不是如家而是全季
        - 来个全季
        - 我決定選全季
        - 下午好，全季呗
        - 全季，再见
      pick 汉庭酒店: [汉庭酒店, 第二家酒店]
      pick 全季 to open: [打开第三个]
      pick 全季 to book: [帮我订全季, 請預訂全季]
      pick 全季 to delete: [把第三个删掉]
      pick 全季 with rest: [全季，再加一份早餐, 就全季吧。有早餐吗？, 第三个然后帮我开发票]
      exclusion 如家 + 汉庭酒店: [不要全季, 全季不行, 除了全季, 不是第三个]
      remark 全季: [全季？, 全季呢, 全季吗, 全季有没有早餐, 介绍一下全季, 全季太贵了, 全季的话可能不够]
      no action:
        - 全季不错
        - 不用全季
        - 不行全季
        - 不需要订全季
        - 不要了全季
        - 全季，对吧
        - 是全季吧
        - 有全季啊
        - 全季订了
        - 很好的全季
        - 我订全季了
        - 全季算了
        - 全季可以吗
        - 全季，再说吧
        - 全季，再看看
        - 全季，还有吗
        - 全季和希尔顿有什么区别
        - 全季，开玩笑的
        - 全季取消
        - 我的第三个
  - options: [不发送提醒, 无糖可乐, 带泳池的房间, 午餐]
    readings:
      pick 带泳池的房间: [有泳池的那个]
      pick 午餐 to book: [能帮我订午餐吗？]
      no action: [发送提醒]

  # Facts
  - options:
      - {
          label: 国航,
          facts: { price: 1420, time: '07:15', date: '2026-03-02', stops: 0, distance: 3, rating: 4 },
        }
      - {
          label: 东航,
          facts: { price: 990, time: '14:30', date: '2026-03-03', stops: 1, distance: 8, rating: 3 },
        }
      - {
          label: 南航,
          facts: { price: 12000, time: '21:00', date: '2026-03-14', stops: 2, distance: 9, rating: 5 },
        }
      - {
          label: 春秋,
          facts: { price: 1200, time: '12:00', date: '2026-03-25', stops: 1, distance: 5, rating: 2 },
        }
    readings:
      pick 国航: [1420元的, 7:15, 七点一刻, 早上的航班, 今天, 最早的, 离我最近的, 直飞的]
      pick 东航: [最便宜的, 价格最低的那个, ¥990, 下午两点半, 明天, 周二, 3月3日, 2026-03-03]
      pick 南航: [最貴的, 一万两千块, 晚上9点, 14号, 评分最高的]
      pick 春秋: [第二便宜的, 中午]
      no match: [17点, 今晚, 星期五]
      no action:
        [3号, 便宜一点的, 哪个最便宜, 有更便宜的吗, 1000以下, 快点, 晚上好, 周二了, 现在是周二, 最晚周二]
  - options: [基础版 ¥30/月, 专业版 ¥90/月]
    readings:
      pick 基础版 ¥30/月: [便宜的那个]

  # Messages in themselves
  - options: [账单, 配送]
    widgets: [收藏夹]
    readings:
      'yes': [是, 是的, 對, 没错, 确认, 可以, 没问题, 就这样, 好的，谢谢, 行, 嗯嗯, OK, 太好了]
      yes with rest: [是的，另外帮我开发票]
      'no': [不, 不是, 不用了，谢谢, 不行, 不可以]
      stop: [取消, 停, 停止吧, 我要退出, 算了, 别说了]
      stop with rest: [停，日期填反了]
      stop choosing: [取消这个, 不选了, 重新开始]
      keep choosing: [继续选, 别停, 不要取消, 不用取消]
      return: [返回, 回到刚才的列表, 返回上一页, 再看看选项]
      return, pick 配送: [返回选项，第二个]
      other: [另一个, 不是，另外那个]
      wrong: [不对, 不是这个, 错了]
      rejection: [都不是, 这些都不喜欢, 没有合适的, 还有别的吗？]
      hesitation: [呃, 稍等, 让我想想, 还没想好]
      opt out: [退订]
      open it: [打开它]
      again: [再来一次]
      in 收藏夹, pick 账单: [收藏夹里的第一个]
      in chat, pick 配送: [聊天里的第二个]
      in list -1, pick 账单: [刚才的第一个, 上一页的第一个]
      in list 1, pick 配送: [第一页的第二个]
      no action:
        [
          不错,
          好了,
          行了,
          好不好,
          是吗,
          可以吗,
          好贵,
          好，但是明天再说,
          你好,
          不确定,
          取消闹钟,
          怎么取消,
          是哦,
          请确认,
        ]

  # Shapes
  - options: [火锅, 烤鸭]
    readings:
      new topic: [明天天气怎么样, 会下雨吗, 帮我叫辆车, 查一下快递, 更多]
      description: [辣的, 那个热乎乎的菜]
      fragment: [里面有很多辣椒和花椒, 北京菜]

  # What must come first is a condition.
  - readings:
      no action: ['是的。我可以先保存照片吗？']
