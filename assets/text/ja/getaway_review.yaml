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
