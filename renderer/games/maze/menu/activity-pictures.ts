import descent from '../../../../assets/art/maze/mode-descent.png';
import editor from '../../../../assets/art/maze/mode-editor.png';
import key from '../../../../assets/art/maze/mode-key.png';
import lab from '../../../../assets/art/maze/mode-lab.png';
import library from '../../../../assets/art/maze/mode-library.png';
import race from '../../../../assets/art/maze/mode-race.png';
import solo from '../../../../assets/art/maze/mode-solo.png';
import study from '../../../../assets/art/maze/mode-study.png';
import tournament from '../../../../assets/art/maze/mode-tournament.png';
import versus from '../../../../assets/art/maze/mode-versus.png';
import workshop from '../../../../assets/art/maze/mode-workshop.png';

export const ACTIVITY_PICTURES = {
  descent,
  editor,
  key,
  lab,
  library,
  race,
  solo,
  study,
  tournament,
  versus,
  workshop,
} as const;
