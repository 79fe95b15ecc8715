export class BackupStateDto {
  /** When a backup with this club in it was last downloaded. */
  downloadedAt!: Date | null;
  /** How many of the club's tournaments were closed since, and so are in no downloaded backup. */
  nightsClosedSince!: number;
  /**
   * The server's own backups are deleted once it has run on so many later days, but for those taken
   * before an upgrade. Null while it fails to keep any, as when its folder is read-only or full.
   */
  keptDays!: number | null;
}
