<?xml version="1.0" encoding="UTF-8"?>
<character location.name="table" location.x="0" location.y="0">
  <data name="character">
    <data name="image"><data type="image" name="imageIdentifier">face</data></data>
    <data name="common"><data name="name">灰原 透 (はいばら とおる)</data><data name="size">1</data></data>
    <data name="detail">
      <data name="リソース">
        <data type="numberResource" currentValue="10" name="HP">13</data>
        <data type="numberResource" currentValue="52" name="SAN">95</data>
        <data type="numberResource" currentValue="4" name="神話技能">99</data>
      </data>
      <data name="情報"><data name="職業">探偵</data><data type="note" name="メモ">海が苦手。</data></data>
      <data name="能力値">
        <data name="STR">12</data><data name="CON">11</data><data name="POW">14</data><data name="DEX">9</data>
        <data name="APP">10</data><data name="SIZ">14</data><data name="INT">13</data><data name="EDU">15</data>
      </data>
      <data name="探索技能"><data name="目星">67</data><data name="芸術(手品)">40</data></data>
    </data>
  </data>
  <chat-palette dicebot="Cthulhu">CC&lt;={目星}  :目星
//銃=｛基本｝+25
//基本=20
CC&lt;={銃} :拳銃</chat-palette>
</character>
