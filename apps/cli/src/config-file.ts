export { readConfigFile } from '@whichone/scenarios';
