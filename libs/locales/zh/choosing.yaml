# What stands around the name of an option.
# 不错 is left out: it approves, corrects nothing, and may be mere politeness.

order: { verbs: last }

words:
  i: 我 | 我们 | 咱们
  forMe: (帮 | 给 | 替) <i>
  take: 要 | 选 [择] | 来 | 用 | 拿 | 点 | 喝 | 吃
  things: >-
    航班 | 酒店 | 房间 | 座位 | 时间 | 时段 | 车次 | 火车 | 餐厅 | 地址 | 套餐 | 方案 | 商品 | 产品 | 型号 | 尺码 | 颜色
    | 订单 | 账户 | 文件 | 文档 | 页面 | 文章 | 电影 | 视频 | 影片 | 档案 | 课程
  action: >-
    (打开 | 开启) {verb=open} | (显示 | 展示) {verb=show} | (查看 | 看看 | 看) {verb=view} | (前往 | 进入 | 跳转到) {verb=go to}
    | (搜索 | 搜寻) {verb=search} | (查找 | 找) {verb=find} | (创建 | 新建) {verb=create} | 解释 {verb=explain}
    | (预订 | 预定 | 预约 | 订) {verb=book} | (购买 | 买) {verb=buy} | (添加 | 加) {verb=add} | 删 [除 | 掉 | 了] {verb=delete}
    | 取消 {verb=cancel} | (修改 | 更改) {verb=change} | 编辑 {verb=edit} | 发送 {verb=send} | 分享 {verb=share}
    | (保存 | 储存) {verb=save} | 播放 {verb=play} | 下载 {verb=download} | (打印 | 列印) {verb=print}

phrases:
  choosing:
    - '[<i>] [就 | 还是 | 决定] [想] <take> | <i> (想 | [比较] 喜欢 | 说的是 | 要的是)'
    - '[能 | 可以] <forMe> [<take>] | 把 | 就 [是] | 是'
    - '[那 | <i>] 还是'
    - (来 | 要) (个 | 杯 | 份)
  chosen:
    - 吧 | 啦 | 呗 | 啰 | 了 [吧] | 好了 | 就 (好 | 行 | 可以) [了]
    - (挺 | 很 | 比较 | 最) (好 | 合适 | 方便) [的] | 可以 | 行 | 有空
    # It is a cue too, so it asks, unless the question is a polite one.
    - 吗
  refusing:
    - '[<i>] (不 [想] (要 | 选) | 不喜欢) | 不是 | 别 (选 | 要) | 除了'
    # Also before the name, where they would otherwise be a "no" of their own, and the name a pick.
    - ^ [<i>] (不 (用 | 需要 | 要了 | 可以 | 能 | 行 | 好) | 无需)
  refused:
    - '[<i>] 不 (要 [了] | 喜欢) | 不 (行 | 好 | 对 | 可以 | 合适 | 用 [了]) | 除外 | [就] 免了'
  article:
    - <that>
  indefinite:
    - <i> 的 | 一 (<measure> | 杯)
  linking:
    - 的 | 带 | 有
  noun:
    - '[的] (<that> | <entry>)'
    - 的 [吧] $
  thing:
    - '[的] <things>'
  and:
    - ^ (另外 | 还有 | 顺便 | 并且 | 再)
  alongWith:
    - 和 | 跟 | 与 | 以及 | 还有 | & | +
  or:
    - 或 [者 | 是] | /
  instead:
    - 而是
  then:
    - 然后 | 接着
  correcting:
    - '[<i>] (说 | 打 | 选) 错了 | 我是说 | 我的意思是 | (改 | 换) 成'
  verb:
    - <action> [一下 | 下]
  it:
    - 它 | <that>
  again:
    - 再 (来 | 做 | 试) 一 (次 | 遍)
  inList:
    - (里 | 中) [面] 的
  inChat:
    - (聊天 | 对话) (里 | 中) [面] 的
  inEarlierList:
    - '(刚才 | 之前 | 刚刚) [的 | [那个] 列表 [里] 的] {back=1}'
    - '上一 (页 | 个列表) [里] [的] {back=1}'
    - '{place:ordinal} (页 | 个列表) [里] [的]'
