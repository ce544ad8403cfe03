export enum Shape {
  /** A tumbling block. */
  Cube,
  /** A block drawn out along its flight. */
  Streak,
  Glow,
  Star,
  /** A widening hoop. */
  Hoop,
  /** The crescent that a blade leaves. */
  Slash,
  /** A tall shaft of light. */
  Beam,
  /** A clear ball with a bright rim. */
  Bubble,
}

/** A handful of particles, spread evenly about an upright axis. Speeds are in tiles a second. */
export interface Burst {
  readonly shape: Shape;
  readonly sizeTiles: number;
  readonly seconds: number;
  readonly count?: number;
  readonly colours?: readonly number[];
  /** They start on a circle, or anywhere in it if `filled`, and up to a height above it. */
  readonly radiusTiles?: number;
  readonly filled?: boolean;
  /** The middle of a filled circle that stays empty. */
  readonly clearTiles?: number;
  readonly heightTiles?: number;
  readonly outwards?: number;
  readonly around?: number;
  readonly upwards?: number;
  readonly gravity?: number;
  /** How quickly they slow, per second. */
  readonly drag?: number;
  /** How much size, speed and life differ between them, as a share; 0.4 by default. */
  readonly variety?: number;
}
