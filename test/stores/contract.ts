import { storeContract as checksOf, type StoreUnderTest } from '@whichone/store-contract';

/** What every store promises, as tests. */
export function storeContract(subject: StoreUnderTest) {
  for (const { name, run } of checksOf(subject)) test(name, run);
}
