import { type ReactNode, useState } from 'react';
import { useReply } from '../../state/use-reply';
import { Intro } from './intro';
import { MapList } from './map-list';
import './so-long.css';

let introSeen = false;

export default function Menu(): ReactNode {
  const [showsIntro, setShowsIntro] = useState(!introSeen);
  const maps = useReply('maps.list');
  const endIntro = (): void => {
    introSeen = true;
    setShowsIntro(false);
  };
  return showsIntro ? <Intro onDone={endIntro} /> : <MapList maps={maps} />;
}
