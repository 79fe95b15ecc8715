export { ScreenPage as ProjectorPage } from '../screen/screen-page';
