# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: 何 | なに | なん | いつ | どこ | どれ | どの | どちら | どっち | どう | どんな | なぜ | 誰 | だれ | いくら | いくつ

phrases:
  question:
    - <wh>
    - (か [な | ね | しら] | っけ | は) $
    # These check what was understood: "火曜ですよね", "紅茶でいいの"
    - ((です | だ) よね | ((で | が) (いい | 良い) | にする | がある) の) $
    - 教えて | おしえて | 知りたい | 詳しく | 詳細 | 比べ | 比較 | の違い | とは | について
  politeQuestion:
    - (お願いでき | もらえ | いただけ | くれ) ますか | お願いしてもいいですか
  request:
    # The て form asks for something, whatever the verb.
    - (て | んで | いで) [ね | よ | おいて] $
    - を (<action> | <deed>)
    - <kindly> | <beg> | たい [です | んです] $
  objection:
    - けど | けれど | でも | しかし | ただし | ですが | ますが | だが | もし | なら | たら | れば | 場合 | 次第
    - ない | なかった | ません | すぎ | 過ぎ | 無理 | 微妙 | 最悪 | 嫌い | 苦手 | 予算オーバー
    - 多分 | たぶん | かも | 後で | あとで | まだ | 今度 | 保留 | 検討 | 考え | 相談 | 前に | 先に | まず | 冗談 | 嘘 | うそ | 待って
    - は (いい | 結構 | 大丈夫 | ちょっと) | もう (いい | 結構 | 大丈夫) | って (言 | いう)
    # Harmless as an opening, but straight after a name they doubt it, decline it or thank for it.
    - <word> (じゃ [あ] | では) [ね] $
    - <word> (もう | どうも | ごめん [なさい] | すみません | [を] <thanks>) $
    - <number> [番 [目]] 以上 | もう (ok | わかった | <weekday> | 朝 | 夜) | 最後に <beg>
  searching:
    - 他の | ほかの | 別の | 他に | もっと | 代わり | 似た | 以下 | 以内 | 未満 | 以降 | だけ
  describing:
    - <word> (やつ | の方 | のほう | ほう | もの) [で | を | が | に]
  stating:
    - <word> (入って | ついて | 付いて | できて | 使って | 載って) (る | いる | います)
  lacking:
    - なし | 無し | 抜き | ない | ません | 不可 | 不要 | 以外 | 非 | 無 | 未 | ノン | フリー
  praising:
    - 完璧 | 最高
  everyday:
    - は | が | を | に | で | も | へ | から | まで | する | した | いる | ある | なる | こと | さん
    - 今 | 人 | 日 | 年 | 月 | 時 | 家 | 上 | 下 | 中 | 前 | 後 | 新しい | 大きい | 小さい | 仕事 | 電話 | 名前
