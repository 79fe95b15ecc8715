import { useEffect, useRef, useState, type ReactElement } from 'react';

const MARGIN = { top: 14, bottom: 28, left: 38 };
const LABEL_HEIGHT = 16;
const LONGEST_LABEL = 14;

export interface Line {
  label?: string;
  /** One for each step. Null leaves a gap. */
  values: (number | null)[];
}

interface ChartProps {
  description: string;
  steps: string[];
  lines: Line[];
  /** The grid lines' values, from the foot of the chart to its top. */
  marks: number[];
  height: number;
}

export function Chart({ description, steps, lines, marks, height }: ChartProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(320);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  const right = width - (lines.some(({ label }) => label) ? 112 : 30);
  const [foot, top] = [marks[0]!, marks.at(-1)!];
  const x = (step: number): number =>
    MARGIN.left + ((right - MARGIN.left) * step) / Math.max(1, steps.length - 1);
  const y = (value: number): number =>
    MARGIN.top + ((height - MARGIN.top - MARGIN.bottom) * (top - value)) / (top - foot);
  const stride = Math.ceil((steps.length * 64) / (right - MARGIN.left));
  // Lines come in their final order, so a label that would collide moves down.
  const labelHeights: number[] = [];
  for (const { values } of lines) {
    labelHeights.push(
      Math.max(y(values.at(-1) ?? foot), (labelHeights.at(-1) ?? -Infinity) + LABEL_HEIGHT),
    );
  }
  // Those that were pushed past the foot move up again, clear of the dates.
  const labelAt = (index: number): number =>
    Math.min(labelHeights[index]!, y(foot) - (lines.length - 1 - index) * LABEL_HEIGHT);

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
        {lines.map(({ label, values }, index) => {
          const moves = values.map((value, step) =>
            value === null
              ? ''
              : `${typeof values[step - 1] === 'number' ? 'L' : 'M'}${x(step)} ${y(value)}`,
          );
          return (
            <g key={index} className={`line line-${index}`}>
              <path d={moves.join('')} />
              {values.length <= 40 &&
                values.map(
                  (value, step) =>
                    value !== null && <circle key={step} cx={x(step)} cy={y(value)} r={3} />,
                )}
              <text x={right + 9} y={labelAt(index) + 4}>
                {label && shortened(label)}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}

function shortened(label: string): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…`
    : label;
}
