import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The last downloaded backup that a club is in. */
@Entity('backup_downloads')
export class BackupDownload {
  @PrimaryColumn('uuid') clubId!: string;
  /** How far the club's log had come by then. */
  @Column('bigint') clubVersion!: number;
  @Column('timestamptz') at!: Date;
}
