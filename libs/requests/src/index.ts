export { checkWrite as parseWrite, InvalidRequest } from '@whichone/contract';
