import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import '../styles/chart.css';

const MARGIN = { top: 16, right: 24, bottom: 36, left: 36 };
const MOST_DOTS = 40;
const STEP_LABEL_WIDTH = 64;

export interface Point {
  step: number;
  value: number;
  isHollow?: boolean;
}

export interface Line {
  /** By step. The line joins them all. */
  points: Point[];
  /** Written at the line's end, and before its label in the legend. */
  tag?: string;
  label?: ReactNode;
}

interface ChartProps {
  description: string;
  steps: string[];
  lines: Line[];
  /** The grid lines' values, from the foot of the chart to its top. */
  marks: number[];
  /** Spaces the values unevenly. */
  scale?: (value: number) => number;
  height: number;
}

export function Chart(props: ChartProps): ReactElement {
  const { description, steps, lines, marks, scale = Number, height } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(270);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  const right = width - MARGIN.right;
  const [foot, top] = [scale(marks[0]!), scale(marks.at(-1)!)];
  const x = (step: number): number =>
    MARGIN.left + ((right - MARGIN.left) * step) / Math.max(1, steps.length - 1);
  const y = (value: number): number =>
    MARGIN.top + ((height - MARGIN.top - MARGIN.bottom) * (top - scale(value))) / (top - foot);
  const stride = Math.ceil((steps.length * STEP_LABEL_WIDTH) / (right - MARGIN.left));
  const drawn = lines.map(({ points, tag }, index) => {
    const spots = points.map(({ step, value, isHollow }) => ({
      x: x(step),
      y: y(value),
      isHollow,
    }));
    return <DrawnLine key={index} look={`line line-${index}`} spots={spots} tag={tag} />;
  });

  return (
    <div className="chart card" ref={frame}>
      <svg width={width} height={height} role="img" aria-label={description}>
        {marks.map((mark) => (
          <g key={mark} className="axis">
            <line x1={MARGIN.left} x2={right} y1={y(mark)} y2={y(mark)} />
            <text x={MARGIN.left - 10} y={y(mark) + 4} textAnchor="end">
              {mark}
            </text>
          </g>
        ))}
        {steps.map(
          (label, step) =>
            (steps.length - 1 - step) % stride === 0 && (
              <text key={step} className="axis" x={x(step)} y={height - 6} textAnchor="middle">
                {label}
              </text>
            ),
        )}
        {/* The first line is drawn last, over the others. */}
        {drawn.reverse()}
      </svg>
      {lines.some(({ label }) => label) && (
        <ul className="legend plain">
          {lines.map(({ tag, label }, index) => (
            <li key={index} className={`line-${index}`}>
              <b>{tag}</b> <span>{label}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface DrawnLineProps {
  look: string;
  spots: { x: number; y: number; isHollow?: boolean }[];
  tag?: string;
}

function DrawnLine({ look, spots, tag }: DrawnLineProps): ReactElement {
  const curves = spots.map(({ x, y }, index) => {
    const before = spots[index - 1];
    if (!before) return `M${x} ${y}`;
    const middle = (before.x + x) / 2;
    return `C${middle} ${before.y} ${middle} ${y} ${x} ${y}`;
  });
  const end = spots.at(-1);
  return (
    <g className={look}>
      <path d={curves.join('')} />
      {spots.length <= MOST_DOTS &&
        spots.map(({ x, y, isHollow }) => (
          <circle key={x} cx={x} cy={y} r={3} className={isHollow ? 'hollow' : undefined} />
        ))}
      {tag && end && (
        <>
          <circle cx={end.x} cy={end.y} r={10} />
          <text x={end.x} y={end.y + 4} textAnchor="middle">
            {tag}
          </text>
        </>
      )}
    </g>
  );
}
