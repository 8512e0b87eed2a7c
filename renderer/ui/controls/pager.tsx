import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './button';
import './pager.css';

interface PagerProps {
  readonly page: number;
  readonly pages: number;
  readonly previous: string;
  readonly next: string;
  readonly onTurn: (page: number) => void;
}

/** It wraps around, so that neither button is ever disabled under the focus. */
export function Pager({ page, pages, previous, next, onTurn }: PagerProps): ReactNode {
  return (
    pages > 1 && (
      <div className="pager muted">
        <IconButton icon={ChevronLeft} label={previous} onClick={() => onTurn((page + pages - 1) % pages)} />
        {page + 1} / {pages}
        <IconButton icon={ChevronRight} label={next} onClick={() => onTurn((page + 1) % pages)} />
      </div>
    )
  );
}
