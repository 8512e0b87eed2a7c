import classic from '../../../../assets/art/blockout/mode-classic.png';
import expedition from '../../../../assets/art/blockout/mode-expedition.png';
import type { Mode } from './launch';

export const MODE_PICTURES: Readonly<Record<Mode, string>> = { classic, expedition };
