export { Anyone, GuestsOnly, RequireCompany, RequireSession, useReturnState } from './guards';
export { switchLanguage } from './language';
export { LIBS_VERSION } from './libs-version';
export { mount } from './mount';
export type { Remote } from './remote';
export { runAlone } from './run-alone';
export { SignInPage } from './sign-in-page';
