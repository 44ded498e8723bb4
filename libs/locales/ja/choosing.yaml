# What stands around the name of an option. Nearly all of it follows the name, and starts with its particle.
# は is never listed by itself: "二番目は" asks, or starts a polite refusal.

order: { verbs: last }

words:
  is: (です | だ) [ね | よ] | っす | ね
  thanks: (ありがとう | 有難う | ありがと) [ございます | ございました]
  # With its thanks, which straight after a name would thank for the thing.
  beg: >-
    (お願い | おねがい) [します | しまーす | いたします | 致します | したいです | できますか | してもいいですか] [<thanks>]
    | 頼む | 頼みます
  kindly: ください | 下さい | くれ | くれますか | もらえますか | いただけますか | ほしい [です] | 欲しい [です]
  do: する | します | して [<kindly>] | したい [です] | しよう | しましょう | [を] <beg>
  good: いい | 良い | よい
  things: >-
    フライト | 便 | ホテル | 部屋 | 席 | 時間 | 枠 | 日程 | 電車 | 列車 | バス | チケット | 店 | お店 | レストラン | 場所 | 住所 | プラン
    | コース | 商品 | モデル | サイズ | 色 | 注文 | 予約 | 口座 | カード | ファイル | 資料 | ページ | 記事 | 映画 | 曲 | 動画 | レシピ
  # Nouns that make a verb with する.
  action: >-
    表示 {verb=show} | 閲覧 {verb=view} | 検索 {verb=search} | 作成 {verb=create} | 説明 {verb=explain} | 予約 {verb=book}
    | 購入 {verb=buy} | 注文 {verb=order} | 追加 {verb=add} | 削除 {verb=delete} | (キャンセル | 解約) {verb=cancel}
    | 変更 {verb=change} | 編集 {verb=edit} | 更新 {verb=update} | 送信 {verb=send} | 共有 {verb=share} | 保存 {verb=save}
    | 再生 {verb=play} | ダウンロード {verb=download} | 印刷 {verb=print} | 返品 {verb=return} | 確認 {verb=check}
  deed: >-
    (開く | 開きます | (開いて | 開けて | ひらいて) [<kindly>] | 開きたい) {verb=open}
    | ((見せて | みせて) [<kindly>]) {verb=show} | (見る | 見ます | 見たい [です]) {verb=view}
    | (探す | 探して [<kindly>]) {verb=find} | (作る | 作って [<kindly>]) {verb=create}
    | (買う | 買います | 買って [<kindly>] | 買いたい [です]) {verb=buy} | (消す | 消して [<kindly>]) {verb=delete}
    | (取り消す | 取り消して [<kindly>]) {verb=cancel} | (送る | 送って [<kindly>]) {verb=send}

phrases:
  choosing:
    - (私 | わたし | 僕 | ぼく | 俺 | 自分) は
  chosen:
    - '[の] (で | を) [<beg>] | <is> | [だ] と思います | 一択'
    - '[の] [を] ((ください | 下さい) [な] | ちょうだい | もらいます | いただきます | (もらえ | いただけ) ますか | 選ぶ | 選びます | 選んで [<kindly>] | (選択 | 希望) [<do> | です])'
    - '[の] に (<do> | しとく | して (おく | おきます) | 決めた | 決めます | 決めました) | で (行きます | いきます | 行こう | いこう | 決まり | 進めて [<kindly>])'
    - '[の] (が (<good> | 欲しい | ほしい | 気に入りました) | で (<good> | 大丈夫 | 結構 | 構いません | ok)) [<is> | よ | な]'
    # After a verb of the host's.
    - して [<kindly>] | します | する
  refusing:
    - 非
    # What is refused may come as an afterthought: "いらない、コーヒー" without its comma.
    - ^ (いらない | 要らない | いりません | 要りません)
  refused:
    - '[の] (じゃ | では) ((なくて | なく) [, むしろ] | ない [です] | ありません)'
    - '[の] (以外 | を除いて | 抜き)'
    - '[の] [は] (いらない | 要らない | いりません | 要りません | 不要 | 嫌 | だめ | ダメ | なし | 無し | 違う | 違います) [<is>]'
    - '[の] は (いや | やめ (る | ます | て [おく | おきます] | とく))'
  article:
    - その | この | あの
  indefinite:
    - 私の | 僕の | ある
  linking:
    - の | 付きの | 行きの | がある
  noun:
    - '[の] (<one> | <entry>)'
    - の $
  thing:
    - '[の] <things>'
  and:
    - ^ (あと [は] | それと | そして | ついでに | また)
  alongWith:
    - と | & | + | および
  or:
    - または | 又は | あるいは | それとも | もしくは
  instead:
    - むしろ
  then:
    - それから | その後
  correcting:
    - '[いや,] (やっぱり | やっぱ | やはり)'
    - 間違えた | 間違えました | 訂正 [します]
  verb:
    - '[[の] を] <action> [<do>]'
    - '[[の] を] <deed>'
    - (に | へ) (移動 [<do>] | 行って [<kindly>]) {verb=go to}
  it:
    - (それ | これ | あれ) [を]
  again:
    - (もう一度 | もう一回 | もう1回 | もういちど | 再度) [やって [<kindly>]]
  inList:
    - の中の | の中から | にある
  inChat:
    - チャット (の | から)
  inEarlierList:
    - '(さっき | 先ほど | 先程) の [(リスト | 一覧 | 候補) の] {back=1}'
    - '前の (リスト | 一覧 | ページ | 候補) の {back=1}'
    - '(最初の (リスト | 一覧 | ページ) {place=1} | {place:number} ページ目) の'
