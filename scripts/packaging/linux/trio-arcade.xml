<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trio-arcade-map">
    <comment>Trio Arcade map</comment>
    <comment xml:lang="pt_BR">Mapa do Trio Arcade</comment>
    <comment xml:lang="ru">Карта Trio Arcade</comment>
    <sub-class-of type="text/plain"/>
    <icon name="trio-arcade"/>
    <glob pattern="*.ber"/>
  </mime-type>
  <mime-type type="application/x-trio-arcade-replay">
    <comment>Trio Arcade replay</comment>
    <comment xml:lang="pt_BR">Replay do Trio Arcade</comment>
    <comment xml:lang="ru">Повтор Trio Arcade</comment>
    <icon name="trio-arcade"/>
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0" value="TRIO-REPLAY "/>
    </magic>
  </mime-type>
</mime-info>
