export { readContestFile } from '../contest-files';
