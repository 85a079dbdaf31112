import { useRef, useState, type ComponentProps } from 'react';
import { share, type Way } from './share.ts';

interface ShareField {
  /** For the input that shows the address. */
  field: ComponentProps<'input'>;
  /** How it was last sent. */
  way?: Way;
  send(): Promise<void>;
}

/** Shares an address that a field shows, and copies it from there where nothing else works. */
export function useShareField(address: string, onSent: (way: Way) => void): ShareField {
  const input = useRef<HTMLInputElement>(null);
  const [way, setWay] = useState<Way>();
  return {
    way,
    field: { ref: input, readOnly: true, value: address, onFocus: ({ target }) => target.select() },
    async send() {
      let taken = await share(address);
      if (taken === 'by hand') {
        input.current?.select();
        // The one way to copy that plain HTTP has.
        if (document.execCommand('copy')) taken = 'clipboard';
      }
      setWay(taken);
      onSent(taken);
    },
  };
}
