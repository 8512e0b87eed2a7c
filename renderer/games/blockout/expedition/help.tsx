import type { ReactNode } from 'react';
import {
  type BrickKind,
  BRICKS,
  PICK_UPS,
  type PickUpKind,
  ROUTES,
  WALLS_PER_ZONE,
  ZONES,
} from '../../../../games/blockout/expedition/rules/catalogue';
import { FUSING_LEVEL } from '../../../../games/blockout/expedition/rules/choices';
import { HARDSHIPS } from '../../../../games/blockout/expedition/rules/ranks';
import { NEWEST } from '../../../../games/blockout/expedition/rules/revisions';
import { ROUTE_LOOKS } from './choices';
import { IconBrick } from './cards/upgrades';
import { MOST } from '../../../../games/blockout/expedition/rules/field';
import { bossPicture, brickPicture, pickUpPicture } from '../../../../games/blockout/expedition/view/pictures';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../ui/controls/keys';
import './expedition.css';
import { ViewPicture } from './view-picture';
import { MouseHelp } from '../shared/mouse-help';

export function ExpeditionHelp(): ReactNode {
  return (
    <>
      <h2>{t('blockout.name')}</h2>
      <p>
        {t('blockout.expedition.goal')} {t('blockout.expedition.help.walls', { walls: WALLS_PER_ZONE })}
      </p>
      <p>{t('blockout.expedition.help.depth')}</p>
      <p>
        {t('blockout.expedition.help.launch')} <ActionKeys all actions={['up']} />
      </p>
      <h3>{t('blockout.expedition.help.building')}</h3>
      <p>{t('blockout.expedition.help.build', { slots: NEWEST.slots!, level: FUSING_LEVEL })}</p>
      <h3>{t('blockout.expedition.help.routes')}</h3>
      <ul className="field-guide">
        {ROUTES.map((route) => (
          <li key={route}>
            <IconBrick name={ROUTE_LOOKS[route].icon} family={ROUTE_LOOKS[route].family} />
            <b>{t(`blockout.expedition.routes.${route}.name`)}</b>
            <span className="muted">{t(`blockout.expedition.routes.${route}.effect`)}</span>
          </li>
        ))}
      </ul>
      <h3>{t('blockout.expedition.help.ranks')}</h3>
      <p>{t('blockout.expedition.loadout.adds')}</p>
      <ul className="field-guide">
        {HARDSHIPS.map((name, below) => (
          <li key={name} className="of-rank">
            <b>{below + 1}</b> <span>{t(`blockout.expedition.hardships.${name}`)}</span>
          </li>
        ))}
      </ul>
      <h3>{t('blockout.bricks.title')}</h3>
      <ul className="field-guide">
        {(Object.keys(BRICKS) as BrickKind[]).map((kind) => (
          <li key={kind}>
            <ViewPicture kind={kind} paint={brickPicture} />
            <b>
              {t(`blockout.expedition.bricks.${kind}.name`)} +{BRICKS[kind].value}
            </b>
            <span className="muted">{t(`blockout.expedition.bricks.${kind}.effect`)}</span>
          </li>
        ))}
      </ul>
      <h3>{t('blockout.expedition.help.pickUps')}</h3>
      <ul className="field-guide of-pick-ups">
        {(Object.keys(PICK_UPS) as PickUpKind[]).map((kind) => (
          <li key={kind}>
            <ViewPicture kind={kind} paint={pickUpPicture} />
            <b>{t(`blockout.expedition.pickUps.${kind}.name`)}</b>
            <span className="muted">{t(`blockout.expedition.pickUps.${kind}.effect`)}</span>
          </li>
        ))}
      </ul>
      <h3>{t('blockout.expedition.help.bosses')}</h3>
      <ul className="field-guide">
        {ZONES.flatMap(({ id, bosses }) => bosses.map((boss) => ({ id, boss }))).map(({ id, boss }) => (
          <li key={boss}>
            <ViewPicture kind={boss} paint={bossPicture} />
            <b>
              {t(`blockout.expedition.bosses.${boss}.name`)} · {t(`blockout.expedition.zones.${id}`)}
            </b>
            <span className="muted">{t(`blockout.expedition.bosses.${boss}.effect`)}</span>
          </li>
        ))}
      </ul>
      <p>{t('blockout.expedition.help.hazards')}</p>
      <p>{t('blockout.expedition.help.most', MOST)}</p>
      <MouseHelp buttons={t('blockout.expedition.help.buttons')} />
    </>
  );
}
