/** Redshift Spectrum in US East, from AWS re:Post, "How do I calculate the query charges in Amazon Redshift Spectrum?". */
export const SPECTRUM_PRICE = {
  dollarsPerTebibyte: 5,
  roundedUpToBytes: 2 ** 20,
  leastBytesPerQuery: 10 * 2 ** 20,
};
