import type { Write } from '@whichone/conversation';
import { ConfigRequest, TagsRequest } from './config.dto.js';
import type { RequestClass } from './field.js';
import { ScreenRequest } from './option.dto.js';
import { parseRequest } from './parse-request.js';
import {
  ActionRequest,
  ClickRequest,
  FeedbackRequest,
  OptionsRequest,
  ReplyRequest,
  ResetRequest,
  UtteranceRequest,
} from './writes.dto.js';

const REQUESTS: { readonly [W in Write as W['type']]: RequestClass<W['body']> } = {
  configure: ConfigRequest,
  changeTags: TagsRequest,
  say: UtteranceRequest,
  showOptions: OptionsRequest,
  click: ClickRequest,
  setScreen: ScreenRequest,
  reportAction: ActionRequest,
  recordReply: ReplyRequest,
  reset: ResetRequest,
  giveFeedback: FeedbackRequest,
};

/** `parseRequest` with the DTO of that type of write. */
export function parseWrite(type: Write['type'], json: unknown): Write {
  return { type, body: parseRequest<object>(REQUESTS[type], json) } as Write;
}
