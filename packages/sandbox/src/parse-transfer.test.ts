import { describe, expect, test } from 'vitest';
import { parseTransfer } from './parse-transfer.ts';

describe('amounts', () => {
  test.each([
    ['₹500', 500],
    ['500', 500],
    ['₹ 500', 500],
    ['₹75,000', 75_000],
    ['₹2,00,000', 200_000],
    ['200,000', 200_000],
    ['1,00,00,000', 10_000_000],
    ['Rs. 5000', 5000],
    ['Rs.5000', 5000],
    ['rs5000', 5000],
    ['₨ 5000', 5000],
    ['INR 5,000', 5000],
    ['5000 INR', 5000],
    ['5000rs', 5000],
    ['5000 Rs.', 5000],
    ['5000₹', 5000],
    ['500 rupees', 500],
    ['1 rupee', 1],
    ['Rs 5,000/-', 5000],
    ['Rupees 500 only', 500],
    ['₹500.00', 500],
    ['5k', 5000],
    ['₹2.5K', 2500],
    ['1.1k', 1100],
    ['5 thousand', 5000],
    ['5 hundred', 500],
    ['1.5 lakh', 150_000],
    ['1.15 lakh rupees', 115_000],
    ['0.5 lakh', 50_000],
    ['2 lacs', 200_000],
    ['2L', 200_000],
    ['1 crore', 10_000_000],
    ['1.2cr', 12_000_000],
  ])('%s is %i', (written, amount) => {
    expect(parseTransfer(`Send ${written} to Priya`)).toEqual({ amount, beneficiary: 'Priya' });
    expect(parseTransfer(`Pay Priya ${written}`)).toEqual({ amount, beneficiary: 'Priya' });
  });

  test.each([
    '₹500.50',
    '500 rupees 50 paise',
    '50 paise',
    '1.2345k',
    '1.000',
    '1,50',
    '12,34',
    '1,0000',
    '5 000',
    '.5k',
    '0',
    '0500',
    '-500',
    '500-600',
    '500 or 600',
    '1 lakh 50 thousand',
    '5 hundred thousand',
    '5m',
    '1e3',
    '5²',
    '50%',
    '$500',
    '500 dollars',
    '€500',
    'about 500',
    'five hundred',
    '9007199254740993',
  ])('%s is not one whole amount of rupees', (written) => {
    expect(parseTransfer(`Send ${written} to Priya`)).toBeUndefined();
    expect(parseTransfer(`Pay Priya ${written}`)).toBeUndefined();
  });
});

describe('sentences', () => {
  test.each([
    ['send 500 to priya', 'Priya'],
    ['SEND 500 TO PRIYA', 'Priya'],
    ['  Send\u00a0₹500\tto  Priya.\n', 'Priya'],
    ['500 to Rahul', 'Rahul'],
    ['Transfer to Rahul ₹500', 'Rahul'],
    ['Hi, could you please transfer ₹500 to Rahul? Thanks!', 'Rahul'],
    ['I’d like to send 500 to Arjun right away', 'Arjun'],
    ['send 500 to priya please', 'Priya'],
    ['Pay Priya 500 for dinner', 'Priya'],
    ['Send 500 to Priya for the rent, thanks', 'Priya'],
    ['Send 500 to Priya from my account via UPI', 'Priya'],
    ["Send 500 to Priya's account", 'Priya'],
    ['Send 500 to my sister Priya', 'Priya'],
    ['Priya ko 500 bhej do', 'Priya'],
    ['send 500 to priya sharma', 'Priya Sharma'],
    ['Send 500 to Dr. Rao', 'Dr. Rao'],
    ["send 500 to anne-marie d'souza", "Anne-Marie D'Souza"],
    ['Send 500 to McDonald', 'McDonald'],
    ['Send 500 to Lakshmi', 'Lakshmi'],
    ['Pay Lars 500', 'Lars'],
    ['Send 500 to प्रिया', 'प्रिया'],
  ])('%j pays %s', (message, beneficiary) => {
    expect(parseTransfer(message)).toEqual({ amount: 500, beneficiary });
  });

  test.each([
    '',
    'Send money to Priya',
    'Send ₹500',
    'Send 500 to',
    'Send 500 to her',
    'Send me 500',
    'Send 500 to my sister',
    "Send 500 to Priya's brother",
    'Send 500 to Priya and Rahul',
    'Send 500 to Priya, Rahul',
    'Send 500 to Priya or Rahul',
    'Send 500 to Priya and 600 to Rahul',
    'Send 500 to Priya for 2 tickets',
    'Send 500 to Priya rent',
    'Send 500 to 9876543210',
    "Don't send 500 to Priya",
    'dont send 500 to priya',
    'Do not send ₹500 to Priya',
    'Never pay Priya 500',
    'Send 500 to Priya, no wait',
    'Send 500 to Priya not Rahul',
    'Priya ko 500 mat bhejo',
    'Cancel the 500 to Priya',
    'Send 500 to Priya if she asks',
    'send 500 to priya tomorrow',
    'send 500 to priya on friday',
    'Send 500 to Priya for rent every month',
    'send 500 to priya twice',
    'Did I send 500 to Priya?',
    'I sent 500 to Priya',
    'Priya sent me 500',
    'Request 500 from Priya',
    'Transfer 500 from Priya to Rahul',
    'pay my sister Priya five hundred',
    `Send 500 to Priya for ${'rent '.repeat(100)}`,
  ])('%j is unclear', (message) => {
    expect(parseTransfer(message)).toBeUndefined();
  });
});
