import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  readonly tone?: 'plain' | 'primary' | 'quiet' | 'danger';
  readonly icon?: LucideIcon;
}

export function Button({ tone = 'plain', icon: Icon, className = '', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${tone} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden size={18} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { readonly label: string }): ReactNode {
  return <Button tone="quiet" {...rest} className="icon-only" aria-label={label} title={label} />;
}
