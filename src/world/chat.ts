export const MAX_CHAT_LENGTH = 280;
