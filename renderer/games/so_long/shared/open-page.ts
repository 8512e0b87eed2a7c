import { goBack, goHome, goTo, isOnPage, useNavigation } from '../../../platform/navigation/places';

/** Opens a page that an import may end on. The two lead to each other, and going to and fro does not grow the stack. */
export function openPage(page: 'verdicts' | 'project'): void {
  if (isOnPage('so_long', page)) return;
  const earlier = useNavigation.getState().visits.at(-2)?.place;
  const isOnOwnPage = ['menu', 'library', 'verdicts', 'project'].some((own) => isOnPage('so_long', own));
  if (isOnOwnPage && earlier?.screen === 'game' && earlier.page === page) return goBack();
  // A drop can interrupt a game. That run then waits on the launcher, and Back must not lead into it.
  if (!isOnOwnPage) goHome();
  goTo({ screen: 'game', game: 'so_long', page });
}
