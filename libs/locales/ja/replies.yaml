# What Whichone says, unless a session's `wording` says otherwise.

replies:
  confirm_stop: キャンセルして最初からやり直しますか？それとも、このまま選択を続けますか？
  confirm_selection: 「{label}」でよろしいですか？
  no_list: どの選択肢のことでしょうか？
  list_paused: どの選択肢のことでしょうか？「選択肢に戻る」と送ると、続きから選べます。
  list_closed: そのリストは閉じました。「選択肢に戻る」と送ると、もう一度開きます。ほかのご用件でもどうぞ。
  which_list: 複数のリストが開いています。どのリストのことでしょうか？
  what_instead: わかりました。では、どうしますか？
  missing_slot: 「{verb}」の対象はどれですか？
  which_option: '{options}のどれにしますか？'
  which_referent: '{options}のどれをもう一度実行しますか？'
  repair: わかりました。では、どれにしますか？
  hesitation: ゆっくりで大丈夫です。決まりましたらお知らせください。
  noise: うまく読み取れませんでした。どれにしますか？
  out_of_range: このリストは{count}番までです。どれにしますか？
  stale_list: その選択肢は古くなっています。現在の選択肢から選ぶか、ご用件をお知らせください。
  show_matches: どれのことでしょうか？
  show_again: 選択肢をもう一度表示します。
  opening: 「{label}」を開いています…
  stop_execution: わかりました。停止しています…
  stop_list: わかりました。取りやめます。ほかにご用件はありますか？
  stop_none: 承知しました。ほかにご用件はありますか？
  stop_repeat: すでに停止しています。次はどうしますか？
  stopped: 停止しました。
  already_finished: それはすでに完了しています。
  another: その他
  general_verb: 実行
