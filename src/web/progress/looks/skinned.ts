import { useOutfit } from '../outfit.ts';
import { skinVariables } from './skins.ts';
import './looks.css';

/** The class of a card that wears the equipped skin. The skin is set on the page, so no card renders for it. */
export const SKINNED = 'skinned';

function apply(): void {
  const { skin } = useOutfit.getState();
  const { dataset, style } = document.documentElement;
  if (skin === 'plain') return void delete dataset.skin;
  dataset.skin = skin;
  for (const [name, value] of Object.entries(skinVariables(skin))) style.setProperty(name, value);
}

apply();
useOutfit.subscribe(apply);
