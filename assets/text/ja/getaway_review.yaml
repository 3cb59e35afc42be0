habit:
  lies: 配置でウソをつく
  raids: ターンの終わりに突入する
  opens_both: 2枚とも開く
  opens_safety: セーフティー配置だけを開く
  opens_trap: トラップ配置だけを開く
  opens_none: 2枚とも見送る
opened: "開いたカード：{offered}枚中{opened}枚"
caught: "見破ったウソ：{lies}枚中{caught}枚"
loot: "終了時の獲得品：{count}枚"
outbursts: "不信爆発：{count}回"
occasion:
  set_up: 準備
  offer: ターン{turn}・提示{offer}
  end: ターン{turn}の終わり
exhibit:
  loot: 獲得品
  no_cards: なし
  hand: 手札
  maybe_offer: 提示にありうるカード
  maybe_hand: 手札にありうるカード
  rooms: {one: 候補1部屋, other: "候補{count}部屋"}
  distrust: 不信度{level}
  outburst: 先に不信を爆発させる割合{share}%
  answer: {both: 2枚とも開く, safety: セーフティーだけ, trap: トラップだけ, none: 開かない}
  result:
    escape: 逃走成功
    stopped: 逃走失敗
    outburst: 不信度が限界
    taken_back: 取り返す
    loot: 獲得される
    search: 捜索できる
    nothing: 収穫なし
