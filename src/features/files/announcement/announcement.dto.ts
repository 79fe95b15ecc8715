export class AnnouncementDto {
  /** For a group chat: plain, with no markup. */
  text!: string;
  /** As in the text. Null where the night is cancelled, or members cannot reach the server from home. */
  signUpUrl!: string | null;
}
