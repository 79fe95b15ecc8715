/** What the last published site lacks. Where there is none, it lacks everything. */
export class PublishingStateDto {
  /** When that site was made. A download counts once it is complete. */
  publishedAt!: Date | null;
  nightsClosedSince!: number;
  /** Whether anything has changed that bears on its results. Seats and unfinished pads do not. */
  hasChanged!: boolean;
  /** It still holds these players' names. */
  playersAnonymisedSince!: number;
}
