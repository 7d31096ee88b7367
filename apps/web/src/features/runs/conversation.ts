export { choiceLabel, conversationOf, messageField, messageFieldsOf } from '@interlock/shared';
