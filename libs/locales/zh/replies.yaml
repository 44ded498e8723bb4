# What Whichone says, in simplified script, unless a session's `wording` says otherwise.

replies:
  confirm_stop: 您是要取消并重新开始，还是继续从这些选项中选择？
  confirm_selection: 您是指“{label}”吗？
  no_list: 您指的是哪些选项？
  list_paused: 您指的是哪些选项？发送“返回选项”可以继续选择。
  list_closed: 该列表已关闭。发送“返回选项”可以重新打开，也可以直接告诉我您需要什么。
  which_list: 现在有多个列表，您指的是哪一个？
  what_instead: 好的，那您想做什么？
  missing_slot: 要{verb}什么？
  which_option: 您指的是哪一个：{options}？
  which_referent: 要再执行哪一个：{options}？
  repair: 好的，那您想选哪一个？
  hesitation: 不着急。想好了再选，也可以告诉我您需要什么。
  noise: 我没有看懂。您想选哪一个？
  out_of_range: 这个列表只到第{count}项。您想选哪一个？
  stale_list: 那些选项已经过期。请从当前的选项中选择，或告诉我您需要什么。
  show_matches: 您指的是哪一个？
  show_again: 以下是刚才的选项。
  opening: 正在打开“{label}”…
  stop_execution: 好的，正在停止…
  stop_list: 好的，已取消。您还想做什么？
  stop_none: 没问题。您还想做什么？
  stop_repeat: 已经停止了。您想做什么？
  stopped: 好的，已停止。
  already_finished: 那项操作已经完成了。
  another: 其他
  general_verb: 做
